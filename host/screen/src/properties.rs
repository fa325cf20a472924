//! What holds for every stream.

use termhost_types::{Excerpt, Size};

use crate::output::Output;
use crate::row::width_at;
use crate::surfaces::Surfaces;

pub(crate) fn output(rows: u32, cols: u32) -> Output {
    Output::new(Size::new(rows, cols).unwrap(), std::env::temp_dir())
}

pub(crate) fn history(output: &Output) -> String {
    let history = output.history();
    String::from_utf8(history.read(0..history.len())).unwrap()
}

/// Everything that a caller could learn.
fn observe(mut output: Output) -> (String, String, String) {
    (history(&output), output.picture(), output.answers().clone())
}

/// Sequences without parameters that both the screen and the history must follow.
const MODES: &str = "\x1b7 \x1b8 \x1bM \x1bD \x1bE \x1bH \x1b[g \x1b[3g \x1b[4h \x1b[4l \x1b[?6h \
    \x1b[?6l \x1b[?7l \x1b[?7h \x1b(0 \x1b(B \x1b)0 \x0e \x0f \x1b[s \x1b[u \x1b[?1048h \x1b[?1048l";

fn pick<'a>(random: &mut fastrand::Rng, choices: &'a str) -> &'a str {
    random.choice(choices.split(' ').collect::<Vec<_>>()).unwrap()
}

/// Runs of plain lines, long enough to be skipped, among sequences of every kind and noise.
fn stream(random: &mut fastrand::Rng) -> Vec<u8> {
    const PLAIN: &[&str] = &[
        "word",
        " ",
        "\r\n",
        "\r\n",
        "\r\n",
        "\n",
        "\r",
        "\t",
        "é",
        "日本",
        "🦀",
        "e\u{301}",
        "°",
        "\x1b[1;31m",
        "\x1b[7m",
        "\x1b[0m",
        "\x1b[m",
        "\x1b[38:5:9m",
        "\x1b[K",
        "\x08",
    ];
    const OTHER: &[&str] = &[
        "\x1b[?1049h",
        "\x1b[?1049l",
        "\x1b[?1049l",
        "\x1b[?2004h",
        "\x1b[6n",
        "\x1b[c",
        "\x1b7",
        "\x1b8",
        "\x1bM",
        "\x1bc",
        "\x1b(0",
        "\x1b(B",
        "\x1b(B",
        "\x1b]0;title\x07",
        "\x1b[r",
        "\x1b]11;?\x1b\\",
        "\x1bPq✓\x1b\\",
        "\x1b[1?2m",
        "\x1b]0;cut",
        "\x1bPq-",
        "\x1b]52;c;QUJD",
        "\x1b_",
        "\x1b#8",
        "\x1b[!p",
        "\x1b[",
        "\x1b",
        "\x18",
        "\x7f",
        "\u{9b}",
    ];
    let mut bytes = Vec::new();
    for _ in 0..random.usize(..40) {
        match random.u8(..11) {
            0..=2 => {
                for _ in 0..random.usize(..150) {
                    bytes.extend(random.choice(PLAIN).unwrap().as_bytes());
                }
            }
            3 => bytes.extend((0..random.usize(..400)).map(|_| random.u8(b'a'..=b'z'))),
            4 | 5 => bytes.extend(random.choice(OTHER).unwrap().as_bytes()),
            6..=8 => {
                let action = char::from(*random.choice(b"@ABCDEFGHIJKLMPSTXZbdrsu").unwrap());
                bytes.extend(format!("\x1b[{};{}{action}", random.u8(..9), random.u8(..9)).bytes());
            }
            9 => bytes.extend(pick(random, MODES).as_bytes()),
            _ => bytes.extend((0..random.usize(..6)).map(|_| random.u8(..))),
        }
    }
    bytes
}

fn for_each_stream(check: impl Fn(&mut fastrand::Rng, &[u8], &dyn Fn() -> Output, u64)) {
    for seed in 0..1000 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (bytes, rows, cols) = (stream(&mut random), random.u32(1..7), random.u32(2..30));
        check(&mut random, &bytes, &|| output(rows, cols), seed);
    }
}

#[test]
fn history_and_screen_do_not_depend_on_how_the_stream_is_split() {
    for_each_stream(|random, bytes, new_output, seed| {
        let (mut whole, mut split) = (new_output(), new_output());
        whole.feed(bytes);
        let mut rest = bytes;
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(random.usize(1..9).min(rest.len()));
            split.feed(piece);
        }
        assert_eq!(observe(whole), observe(split), "seed {seed}");
    });
}

#[test]
fn the_shortcuts_equal_parsing_and_drawing_every_character() {
    for_each_stream(|_, bytes, new_output, seed| {
        let (mut fast, mut plain) = (new_output(), new_output());
        let text = String::from_utf8_lossy(bytes) + "\x18";
        fast.feed(text.as_bytes());
        for character in text.chars() {
            if plain.framer.is_idle() && character != '\x1b' {
                plain.surfaces.take_character(character);
            } else {
                plain.feed(character.encode_utf8(&mut [0; 4]).as_bytes());
            }
            // With nothing queued, nothing can be skipped.
            plain.look();
        }
        assert_eq!(observe(fast), observe(plain), "seed {seed}");
    });
}

#[test]
fn reads_and_resizes_at_any_moment_stay_within_the_budget() {
    for_each_stream(|random, bytes, new_output, seed| {
        let mut output = new_output();
        for piece in bytes.chunks(37) {
            output.feed(piece);
            match random.u8(..12) {
                0 => output.resize(Size::new(random.u32(1..7), random.u32(2..30)).unwrap()),
                1 => _ = output.begin_command("next"),
                2 => _ = output.end_command(),
                3 => output.retract_prompt(),
                4 => output.surfaces.take_character('x'),
                _ => {
                    let Excerpt { head, tail, .. } = output.take_new(50);
                    assert!(head.len() + tail.len() <= 50, "seed {seed}");
                    assert!(!(head + &tail).contains(['\x1b', '\r', '\0']), "seed {seed}");
                }
            }
        }
    });
}

/// One thing that a program does. None makes the history put away rows that stay on the screen.
fn drawing(random: &mut fastrand::Rng) -> String {
    match random.u8(..10) {
        0..=2 => pick(random, "a word a-longer-run é 日本 e\u{301} lqk \u{fffd}").into(),
        3 | 4 => pick(random, "\r\n \r\n \n \r \x08 \t").into(),
        5 | 6 => pick(random, MODES).into(),
        7 => pick(random, "\x1b[K \x1b[1K \x1b[2K \x1b[1J x\x1b[3b x\x1b[J").into(),
        _ => {
            let action = pick(random, "@ A B C D E F G H H I L M P S T X Z ` a d e");
            format!("\x1b[{};{}{action}", random.u8(..6), random.u8(..20))
        }
    }
}

/// The columns of a row, with "" for the second half of a wide character.
fn cells(row: &str) -> Vec<String> {
    let mut cells: Vec<String> = Vec::new();
    for character in row.replace('\u{fffd}', "?").chars() {
        match (character, width_at(character, cells.len())) {
            ('\t', width) => cells.extend(vec![" ".into(); width]),
            (_, 0) => cells.last_mut().unwrap().push(character),
            (_, width) => cells.extend([character.into(), "".into()].into_iter().take(width)),
        }
    }
    cells.truncate(cells.iter().rposition(|cell| cell != " ").map_or(0, |last| last + 1));
    cells
}

#[test]
fn history_and_screen_have_the_same_rows_and_cursor() {
    // After one of these, the screen may still show what the history has put in its store.
    const STORING: &str =
        "\x1b[2J \x1b#8 \x1bc \x1b[!p \x1b[2;4r \x1b[3r \x1b[r \x1b[?1049h \x1b[?1049l";
    for seed in 0..600 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (rows, cols, stores) = (random.u32(1..8), random.u32(2..30), seed % 3 == 0);
        let top = if seed % 3 == 1 { random.u32(2..4) } else { 1 };
        let (mut output, mut stream) = (output(rows, cols), String::new());
        for step in 0..120 {
            let piece = match random.u8(..15) {
                _ if step == 0 => format!("\x1b[{top};{}r", random.u8(..8)),
                0 if stores => pick(&mut random, STORING).into(),
                1 if top == 1 => format!("\x1b[;{}r", random.u8(..8)),
                _ => drawing(&mut random),
            };
            if piece == "\t" && output.look().cursor.1 / 8 * 8 + 8 >= output.size().cols() {
                // Only the history wraps a tab.
                continue;
            }
            output.feed(piece.as_bytes());
            stream += &piece;
            if output.is_full_screen() {
                continue;
            }
            let Surfaces { screen, transcript, .. } = &mut output.surfaces;
            let case = || format!("{rows} by {cols}: {stream:?}");
            assert_eq!(transcript.window.cursor(), screen.cursor(), "{}", case());
            let text = screen.text();
            for (row, shown) in transcript.window.rows().zip(text.lines().chain([""; 8])) {
                let (kept, mut shown) = (cells(row.visible(0)), cells(shown));
                if stores {
                    shown.truncate(kept.len());
                    let blanks = shown.iter_mut().zip(&kept).filter(|(_, kept)| *kept == " ");
                    blanks.for_each(|(shown, _)| *shown = " ".into());
                }
                assert_eq!(kept, shown, "{}", case());
            }
        }
    }
}

#[test]
fn lines_between_bars_are_given_once_and_in_order_whenever_they_are_read() {
    for seed in 0..300 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (top, bottom) = (random.u32(1..4), random.u32(6..9));
        let bars: Vec<_> = (1..top).chain(bottom + 1..=8).collect();
        let (mut stream, mut lines) = (format!("\x1b[{top};{bottom}r\x1b[{top}H"), String::new());
        for line in 0..30 {
            let filler = "x".repeat(random.usize(..30));
            for part in [&format!("line {line} "), &filler, "\n"] {
                if let Some(row) = random.choice(&bars) {
                    stream += &format!("\x1b7\x1b[{row}H\x1b[K#{}\x1b8", random.u8(..));
                }
                stream += &part.replace('\n', pick(&mut random, "\r\n \x1bE \r\x1bD"));
                lines += part;
            }
        }
        let (mut output, mut given) = (output(8, 12), String::new());
        for piece in stream.as_bytes().chunks(random.usize(1..60)) {
            output.feed(piece);
            let new = output.take_new(1000).head;
            // The bar that the cursor is in comes last, on a line of its own.
            let before_bar = new.split_once('#').map(|(before, _)| before);
            given += before_bar.map_or(&new, |it| it.strip_suffix('\n').unwrap_or(it));
        }
        assert_eq!((&given, &history(&output)), (&lines, &lines), "seed {seed}");
    }
}
