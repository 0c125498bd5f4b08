//! Leaves a second for each board, on each kernel that this processor can run.

use divan::Bencher;
use divan::counter::ItemsCount;
use halma_rules::{Kernel, Position, Rules, perft, perft_with};

fn main() {
    divan::main();
}

fn time(bencher: Bencher, kernel: Kernel, position: Position, depth: u32) {
    let leaves = perft(&position, depth);
    bencher.counter(ItemsCount::new(leaves)).bench(|| perft_with(kernel, &position, depth));
}

macro_rules! boards {
    ($($name:ident: $rules:literal, $depth:literal $(, $position:literal)?;)*) => {$(
        #[divan::bench(args = Kernel::available(), sample_count = 7, sample_size = 1)]
        fn $name(bencher: Bencher, kernel: Kernel) {
            let rules: Rules = $rules.parse().expect("valid rules");
            let given = [$(Position::parse(rules, $position).expect("a valid position"))?];
            time(bencher, kernel, given.into_iter().next().unwrap_or(rules.start()), $depth);
        }
    )*};
}

boards! {
    star: "chinese-checkers", 6;
    star_for_six: "chinese-checkers,players=6", 7;
    star_long_jumps: "chinese-checkers,jumps=long", 5;
    square_8: "halma,size=8", 5;
    square_10: "halma", 5;
    square_10_middle: "halma", 4, "10/1b1b6/1bb1b5/2bbab4/1b1bab1a2/2ababa3/3ba1aa2/4ba1aa1/6a1a1/6a3 a 15";
    square_16: "halma,size=16", 5;
}
