//! Summing up durations.

use std::time::Duration;

/// The median, the 99th percentile and the longest.
pub fn summary(mut timings: Vec<Duration>) -> String {
    timings.sort();
    let ms = |percent: usize| {
        let rank = (timings.len() * percent).div_ceil(100).saturating_sub(1);
        timings.get(rank).map_or(f64::NAN, |timing| timing.as_secs_f64() * 1000.0)
    };
    format!("median {:.1} ms, 99% {:.1} ms, longest {:.1} ms", ms(50), ms(99), ms(100))
}
