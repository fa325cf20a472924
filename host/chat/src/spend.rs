//! The requests and tokens that a chat has used, what they cost, and the limits on both.

use std::fmt;

use serde_json::{Value, json};
use termhost_types::Failure;

use super::model::Usage;

/// For a million tokens.
#[derive(Clone, Copy)]
pub struct Prices {
    pub input: f64,
    pub cached_input: f64,
    pub output: f64,
}

impl Prices {
    fn of(self, Usage { input, cached_input, output }: Usage) -> f64 {
        let cached = cached_input.min(input);
        let parts =
            [(input - cached, self.input), (cached, self.cached_input), (output, self.output)];
        parts.iter().map(|&(tokens, price)| tokens as f64 * price).sum::<f64>() / 1e6
    }
}

/// Displays as the bill of the whole chat.
pub struct Spend {
    max_steps: u32,
    max_cost: Option<f64>,
    pub turn: Bill,
    chat: Bill,
    /// Whether a whole reply came with no count. One that broke off ended its turn anyway.
    has_lost_count: bool,
}

impl Spend {
    pub fn new(prices: Option<Prices>, max_steps: u32, max_cost: Option<f64>) -> Self {
        let nothing = Bill { prices, ..Bill::default() };
        Self { max_steps, max_cost, turn: nothing, chat: nothing, has_lost_count: false }
    }

    pub fn begin_turn(&mut self) {
        self.turn = Bill { prices: self.chat.prices, ..Bill::default() };
    }

    /// Counts a request that is about to be made, if the limits allow one more.
    pub fn begin_request(&mut self) -> Result<(), Failure> {
        if let Some(reason) = self.reached_limit() {
            return Err(Failure::new("limit_reached", reason));
        }
        self.turn.requests += 1;
        self.chat.requests += 1;
        Ok(())
    }

    /// Counts what the server said of a whole reply.
    pub fn end_request(&mut self, usage: Option<Usage>) {
        let Some(usage) = usage else {
            self.has_lost_count = true;
            return;
        };
        for bill in [&mut self.turn, &mut self.chat] {
            bill.usage += usage;
            bill.counted += 1;
        }
    }

    fn reached_limit(&self) -> Option<String> {
        let spent = self.chat.cost().unwrap_or_default();
        match self.max_cost {
            Some(_) if self.has_lost_count => Some(
                "the server did not report its tokens, so --max-cost cannot be kept; use \
                 --max-steps instead"
                    .to_owned(),
            ),
            Some(limit) if spent >= limit => {
                Some(format!("the chat has cost {}, and --max-cost is {limit}", money(spent)))
            }
            _ if self.turn.requests >= self.max_steps.into() => Some(format!(
                "the model had not finished when the turn reached --max-steps {}",
                self.max_steps
            )),
            _ => None,
        }
    }
}

impl fmt::Display for Spend {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (self.chat.prices, self.max_cost) {
            (None, _) => {
                write!(out, "{}. For a cost, set --price-input and --price-output", self.chat)
            }
            (_, Some(limit)) => write!(out, "{}. The limit is {limit}", self.chat),
            (_, None) => self.chat.fmt(out),
        }
    }
}

/// What some requests used.
#[derive(Clone, Copy, Default)]
pub struct Bill {
    prices: Option<Prices>,
    requests: u64,
    /// The requests that `usage` covers.
    counted: u64,
    usage: Usage,
}

impl Bill {
    /// What is not known is null, never 0.
    pub fn to_json(self) -> Value {
        let usage = self.usage();
        json!({
            "inputTokens": usage.map(|usage| usage.input),
            "cachedInputTokens": usage.map(|usage| usage.cached_input),
            "outputTokens": usage.map(|usage| usage.output),
            "cost": self.cost(),
            "requests": self.requests,
            "uncountedRequests": self.requests - self.counted,
        })
    }

    fn usage(self) -> Option<Usage> {
        (self.counted > 0 || self.requests == 0).then_some(self.usage)
    }

    fn cost(self) -> Option<f64> {
        Some(self.prices?.of(self.usage()?))
    }
}

impl fmt::Display for Bill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(Usage { input, cached_input, output }) = self.usage() else {
            return write!(out, "tokens not counted");
        };
        write!(out, "{input} tokens in")?;
        if cached_input > 0 {
            write!(out, " ({cached_input} cached)")?;
        }
        write!(out, ", {output} out")?;
        if let Some(cost) = self.cost() {
            write!(out, ", cost {}", money(cost))?;
        }
        match self.requests - self.counted {
            0 => Ok(()),
            missing => write!(out, "; not counted for {missing} of {} requests", self.requests),
        }
    }
}

/// One request may cost a millionth, and what cost anything must not read as free.
fn money(amount: f64) -> String {
    match format!("{amount:.6}").trim_end_matches('0').trim_end_matches('.') {
        "0" if amount > 0.0 => "under 0.000001".to_owned(),
        digits => digits.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bill_says_only_what_is_known() {
        #[track_caller]
        fn check(replies: &[Option<[u64; 3]>], expected: &str) {
            let prices = Prices { input: 2.0, cached_input: 0.1, output: 10.0 };
            let mut spend = Spend::new(Some(prices), 9, None);
            for reply in replies {
                spend.begin_request().unwrap();
                let usage =
                    |[input, cached_input, output]: [u64; 3]| Usage { input, cached_input, output };
                spend.end_request(reply.map(usage));
            }
            assert_eq!(spend.turn.to_string(), expected);
        }
        check(&[], "0 tokens in, 0 out, cost 0");
        check(&[None], "tokens not counted");
        check(&[Some([1000, 0, 50]); 2], "2000 tokens in, 100 out, cost 0.005");
        check(&[Some([1000, 500, 0])], "1000 tokens in (500 cached), 0 out, cost 0.00105");
        check(&[Some([0, 0, 1_000_000])], "0 tokens in, 1000000 out, cost 10");
        check(&[Some([1, 7, 0])], "1 tokens in (7 cached), 0 out, cost under 0.000001");
        check(
            &[Some([5, 0, 0]), None],
            "5 tokens in, 0 out, cost 0.00001; not counted for 1 of 2 requests",
        );
    }
}
