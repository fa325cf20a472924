//! The flags of `chat` that every agent shares.

use anyhow::{Result, bail};
use termhost_command::report::Format;
use termhost_command::settings::Settings;

use super::model::RequestField;
use super::spend::Prices;

const DEFAULT_MAX_STEPS: u32 = 50;

#[derive(clap::Args)]
pub struct Options {
    /// The model, by the name that the server at OPENAI_BASE_URL gives it
    #[arg(long, env = "TERMHOST_MODEL")]
    pub model: Option<String>,

    /// A member for every request to the model, such as reasoning_effort=low; repeatable
    ///
    /// The value is JSON, or else plain text. null leaves the member out.
    #[arg(long = "request-field", value_name = "NAME=VALUE")]
    pub request_fields: Vec<RequestField>,

    /// The most requests to the model in one turn
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_STEPS)]
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..))]
    pub max_steps: u32,

    /// Stop once the whole chat has cost this much; needs the prices
    #[arg(long, value_name = "AMOUNT", allow_negative_numbers = true, value_parser = amount)]
    pub max_cost: Option<f64>,

    /// The price of a million input tokens, in any currency
    #[arg(long, value_name = "AMOUNT", env = "TERMHOST_PRICE_INPUT")]
    #[arg(allow_negative_numbers = true, value_parser = price)]
    price_input: Option<Price>,

    /// The price of a million cached input tokens; by default, that of other input
    #[arg(long, value_name = "AMOUNT", env = "TERMHOST_PRICE_CACHED_INPUT")]
    #[arg(allow_negative_numbers = true, value_parser = price)]
    price_cached_input: Option<Price>,

    /// The price of a million output tokens
    #[arg(long, value_name = "AMOUNT", env = "TERMHOST_PRICE_OUTPUT")]
    #[arg(allow_negative_numbers = true, value_parser = price)]
    price_output: Option<Price>,

    #[command(flatten)]
    pub settings: Settings,

    #[command(flatten)]
    pub format: Format,
}

/// `None` comes from an empty variable, which counts as unset.
type Price = Option<f64>;

impl Options {
    /// Fails where a missing price would make a cost look lower than it is.
    pub fn prices(&self) -> Result<Option<Prices>> {
        let given = [self.price_input, self.price_cached_input, self.price_output];
        match given.map(Option::flatten) {
            [Some(input), cached_input, Some(output)] => {
                Ok(Some(Prices { input, cached_input: cached_input.unwrap_or(input), output }))
            }
            [None, None, None] if self.max_cost.is_none() => Ok(None),
            [None, None, None] => bail!("--max-cost needs --price-input and --price-output"),
            _ => bail!("a cost needs both --price-input and --price-output"),
        }
    }
}

fn price(text: &str) -> Result<Price, String> {
    (!text.trim().is_empty()).then(|| amount(text)).transpose()
}

fn amount(text: &str) -> Result<f64, String> {
    let number = text.trim().trim_start_matches('$').parse::<f64>().ok();
    let amount = number.filter(|it| it.is_finite() && it.is_sign_positive());
    amount.ok_or_else(|| "give a number that is not negative, such as 0.28".to_owned())
}
