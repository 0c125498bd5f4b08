//! The numbers that matches have chosen for the searches.

/// Declares a struct of named numbers that the tuner can reach by name.
macro_rules! tunable {
    ($(#[$about:meta])* $name:ident { $($(#[$doc:meta])* $field:ident,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct $name {
            $($(#[$doc])* pub $field: i32,)*
        }

        #[cfg(feature = "training")]
        impl $name {
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32)> {
                vec![$((stringify!($field), &mut self.$field),)*]
            }
        }
    };
}

pub(crate) use tunable;

tunable! {
    /// Margins are in hundredths of a move, and reductions in hundredths of a ply.
    Tuning {
        /// A move is not valued if its usual worth leaves it this far below alpha, a ply to go.
        hope_margin,
        /// A position this far above beta is not searched, with one ply to go ...
        ahead_margin,
        /// ... and this much further for each ply more.
        ahead_slope,
        /// The same, for a position below alpha.
        behind_margin,
        behind_slope,
        /// Times the logarithms of the depth and of a move's place in the order.
        late_reduction,
        /// For each move's lead by which a move's value falls short of the best-looking one.
        gap_reduction,
        /// How much a move's record of cut-offs counts in ordering.
        history_weight,
        /// How many of the mover's turns a playout lasts, with three or more players.
        horizon,
        /// How readily a playout tries a move that has looked worse.
        exploration,
        /// What each unit of ground that the rivals gain costs the mover.
        ladder_price,
        /// With three or more players, the mover counts moves once it needs this few.
        finish,
    }
}

impl Default for Tuning {
    fn default() -> Tuning {
        Tuning {
            hope_margin: 16,
            ahead_margin: 15,
            ahead_slope: 14,
            behind_margin: 70,
            behind_slope: 24,
            late_reduction: 54,
            gap_reduction: 170,
            history_weight: 18,
            horizon: 4,
            exploration: 60,
            ladder_price: 8,
            finish: 7,
        }
    }
}
