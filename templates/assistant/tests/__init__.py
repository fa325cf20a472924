"""Run these with `python3 -m unittest`, from the folder above."""
