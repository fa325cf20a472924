//! Whether and when to try again, by the rules of OpenAI's own clients.

use std::time::{Duration, SystemTime};

use reqwest::header::HeaderMap;

/// The wait before each retry, where the server names none.
const BACKOFF_SECONDS: [f64; 4] = [0.5, 1.0, 2.0, 4.0];
/// A person would rather be told than kept waiting for longer.
pub const MAX_WAIT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Retry {
    Never,
    Soon,
    After(Duration),
}

impl Retry {
    pub fn of(status: u16, headers: &HeaderMap) -> Self {
        let header = |name| Some(headers.get(name)?.to_str().ok()?.trim());
        let may_pass = match (status, header("x-should-retry")) {
            (..=404 | 422, _) | (_, Some("false")) => false,
            (408 | 409 | 429 | 500.., _) | (_, Some("true")) => true,
            _ => false,
        };
        if !may_pass {
            return Self::Never;
        }
        let milliseconds = header("retry-after-ms").and_then(|it| duration(it, 1000.0));
        let after = header("retry-after").and_then(|it| duration(it, 1.0).or_else(|| until(it)));
        milliseconds.or(after).map_or(Self::Soon, Self::After)
    }

    /// The wait before one more attempt, if there is to be one.
    pub fn wait(self, retries: usize) -> Option<Duration> {
        let backoff = BACKOFF_SECONDS.get(retries)?;
        match self {
            Self::Never => None,
            // Jitter keeps clients that failed together from coming back together.
            Self::Soon => Some(Duration::from_secs_f64(backoff * (1.0 - fastrand::f64() / 4.0))),
            Self::After(wait) => (wait <= MAX_WAIT).then_some(wait),
        }
    }
}

fn duration(number: &str, per_second: f64) -> Option<Duration> {
    let number = number.parse::<f64>().ok().filter(|it| *it >= 0.0)?;
    Some(Duration::try_from_secs_f64(number / per_second).unwrap_or(Duration::MAX))
}

fn until(date: &str) -> Option<Duration> {
    httpdate::parse_http_date(date).ok()?.duration_since(SystemTime::now()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_status_and_the_headers_decide() {
        #[track_caller]
        fn check(status: u16, headers: &[(&str, &str)], expected: Retry) {
            let headers = headers.iter().map(|(n, v)| (n.parse().unwrap(), v.parse().unwrap()));
            assert_eq!(Retry::of(status, &headers.collect()), expected);
        }
        let after = |milliseconds| Retry::After(Duration::from_millis(milliseconds));
        check(503, &[], Retry::Soon);
        check(503, &[("x-should-retry", "false")], Retry::Never);
        check(425, &[], Retry::Never);
        check(425, &[("x-should-retry", "true")], Retry::Soon);
        check(401, &[("x-should-retry", "true"), ("retry-after", "1")], Retry::Never);
        check(429, &[("retry-after", "1.5")], after(1500));
        check(429, &[("retry-after", "9"), ("retry-after-ms", "250")], after(250));
        check(429, &[("retry-after", "1e99")], Retry::After(Duration::MAX));
        for unusable in ["-1", "NaN", "later", "Sun, 06 Nov 1994 08:49:37 GMT"] {
            check(429, &[("retry-after", unusable)], Retry::Soon);
        }
    }

    #[test]
    fn waits_double_and_end() {
        let waits = Vec::from_iter((0..).map_while(|retries| Retry::Soon.wait(retries)));
        assert_eq!(waits.len(), 4);
        for (wait, most) in waits.iter().zip([500, 1000, 2000, 4000]) {
            assert!((most * 3 / 4..=most).contains(&wait.as_millis()), "{waits:?}");
        }
    }
}
