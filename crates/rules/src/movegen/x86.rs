//! Short-jump generation with a vector lane for each parity class, flooding one piece of every
//! class at a time. `portable.rs` is the safe twin.
//!
//! The AVX-512 kernel is the same code on the same four lanes. It gains a one-instruction bit
//! count, three-input logic, and enough registers to hold every mask.

#[target_feature(enable = "avx2,popcnt")]
pub(super) fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
    work()
}

macro_rules! kernel {
    ($name:ident, $features:literal, |$bits:ident| $tally:expr) => {
        pub(super) mod $name {
            use std::arch::x86_64::*;

            use crate::CellSet;
            use crate::movegen::Chains;
            use crate::movegen::masks::{Masks, NEIGHBOUR_SHIFTS};

            #[inline]
            #[target_feature(enable = $features)]
            fn lanes([a, b, c, d]: [i64; 4]) -> __m256i {
                _mm256_setr_epi64x(a, b, c, d)
            }

            #[inline]
            #[target_feature(enable = $features)]
            fn load(set: &CellSet) -> __m256i {
                let [a, b, c, d] = set.0;
                lanes([a as i64, b as i64, c as i64, d as i64])
            }

            #[inline]
            #[target_feature(enable = $features)]
            fn store(bits: __m256i) -> CellSet {
                CellSet([
                    _mm256_extract_epi64::<0>(bits) as u64,
                    _mm256_extract_epi64::<1>(bits) as u64,
                    _mm256_extract_epi64::<2>(bits) as u64,
                    _mm256_extract_epi64::<3>(bits) as u64,
                ])
            }

            /// Counts bits into bytes, in any way that keeps the sum of all the bytes.
            #[inline]
            #[target_feature(enable = $features)]
            fn tally($bits: __m256i) -> __m256i {
                $tally
            }

            /// For each line, the cells whose neighbour up that line is in `set`.
            #[inline]
            #[target_feature(enable = $features)]
            fn beside(set: __m256i) -> [__m256i; 4] {
                let other_file = _mm256_shuffle_epi32::<0b01_00_11_10>(set);
                let other_rank = _mm256_permute4x64_epi64::<0b01_00_11_10>(set);
                let diagonal = _mm256_permute4x64_epi64::<0b00_01_10_11>(set);
                let shifted =
                    |set, line: usize| _mm256_srlv_epi64(set, lanes(NEIGHBOUR_SHIFTS[line]));
                // A negative count clears its lane, so the one shift to the left is made apart.
                let leftward = _mm256_sllv_epi64(diagonal, lanes([1, -1, -1, -1]));
                [
                    shifted(other_file, 0),
                    shifted(other_rank, 1),
                    _mm256_or_si256(shifted(diagonal, 2), leftward),
                    shifted(diagonal, 3),
                ]
            }

            /// The short jumps that are open along one line.
            #[derive(Clone, Copy)]
            struct Jumps<const SHIFT: i32> {
                up_from: __m256i,
                down_to: __m256i,
            }

            impl<const SHIFT: i32> Jumps<SHIFT> {
                #[inline]
                #[target_feature(enable = $features)]
                fn new(masks: &Masks, line: usize, over: &[__m256i; 4], occupied: __m256i) -> Self {
                    let up = _mm256_and_si256(over[line], load(&masks.lines[line].jump_up));
                    let down = _mm256_and_si256(over[line], load(&masks.lines[line].jump_down));
                    Jumps {
                        up_from: _mm256_andnot_si256(_mm256_srli_epi64::<SHIFT>(occupied), up),
                        down_to: _mm256_andnot_si256(occupied, down),
                    }
                }

                #[inline]
                #[target_feature(enable = $features)]
                fn landings(self, from: __m256i) -> __m256i {
                    _mm256_or_si256(
                        _mm256_slli_epi64::<SHIFT>(_mm256_and_si256(from, self.up_from)),
                        _mm256_and_si256(_mm256_srli_epi64::<SHIFT>(from), self.down_to),
                    )
                }

                #[inline]
                #[target_feature(enable = $features)]
                fn origins(self) -> __m256i {
                    _mm256_or_si256(self.up_from, _mm256_slli_epi64::<SHIFT>(self.down_to))
                }
            }

            /// Calls `found` with where chains may end for the first piece of each class, then
            /// the second, and so on. `SKIP_STUCK` leaves out pieces that have no jump.
            #[inline]
            #[target_feature(enable = $features)]
            fn flood<const LINES: usize, const SKIP_STUCK: bool>(
                masks: &Masks,
                mut pieces: __m256i,
                occupied: __m256i,
                mut found: impl FnMut(__m256i),
            ) {
                let over = beside(occupied);
                let east = Jumps::<1>::new(masks, 0, &over, occupied);
                let north = Jumps::<8>::new(masks, 1, &over, occupied);
                let north_west = Jumps::<7>::new(masks, 2, &over, occupied);
                let north_east = Jumps::<9>::new(masks, 3, &over, occupied);
                let join = |a, b, c, d| {
                    let diagonals = if LINES == 4 { _mm256_or_si256(c, d) } else { c };
                    _mm256_or_si256(_mm256_or_si256(a, b), diagonals)
                };
                let hop = |from| {
                    let straight = (east.landings(from), north.landings(from));
                    join(
                        straight.0,
                        straight.1,
                        north_west.landings(from),
                        north_east.landings(from),
                    )
                };
                if SKIP_STUCK {
                    let origins = join(
                        east.origins(),
                        north.origins(),
                        north_west.origins(),
                        north_east.origins(),
                    );
                    pieces = _mm256_and_si256(pieces, origins);
                }
                let may_end = load(&masks.may_end);
                while _mm256_testz_si256(pieces, pieces) == 0 {
                    let rest = _mm256_and_si256(pieces, _mm256_add_epi64(pieces, lanes([-1; 4])));
                    let mut seen = hop(_mm256_xor_si256(pieces, rest));
                    loop {
                        // Listed positions are unlike each other, so a hop is cheaper than a test.
                        if !SKIP_STUCK {
                            seen = _mm256_or_si256(seen, hop(seen));
                        }
                        let next = hop(seen);
                        if _mm256_testc_si256(seen, next) != 0 {
                            break;
                        }
                        seen = _mm256_or_si256(seen, next);
                    }
                    found(_mm256_and_si256(seen, may_end));
                    pieces = rest;
                }
            }

            #[target_feature(enable = $features)]
            pub(in crate::movegen) fn chains<const LINES: usize>(
                masks: &Masks,
                own: &CellSet,
                occupied: &CellSet,
                chains: &mut Chains,
            ) {
                let mut rows = chains.iter_mut();
                flood::<LINES, false>(masks, load(own), load(occupied), |ends| {
                    if let Some(row) = rows.next() {
                        *row = store(ends);
                    }
                });
            }

            #[target_feature(enable = $features)]
            pub(in crate::movegen) fn count<const LINES: usize>(
                masks: &Masks,
                own: &CellSet,
                occupied: &CellSet,
            ) -> u32 {
                let (own, occupied) = (load(own), load(occupied));
                let (beside_own, beside_any) = (beside(own), beside(occupied));
                let mut total = _mm256_setzero_si256();
                let mut add = |bits| {
                    let counts = _mm256_sad_epu8(tally(bits), _mm256_setzero_si256());
                    total = _mm256_add_epi64(total, counts);
                };
                for (line, allowed) in masks.lines.iter().enumerate().take(LINES) {
                    let up = _mm256_andnot_si256(beside_any[line], own);
                    let down = _mm256_andnot_si256(occupied, beside_own[line]);
                    add(_mm256_or_si256(
                        _mm256_and_si256(up, load(&allowed.step_up)),
                        _mm256_and_si256(down, load(&allowed.step_down)),
                    ));
                }
                flood::<LINES, true>(masks, own, occupied, add);
                store(total).0.iter().sum::<u64>() as u32
            }
        }
    };
}

kernel!(avx2, "avx2", |bits| {
    let counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    let nibble = |bits| _mm256_shuffle_epi8(counts, _mm256_and_si256(bits, _mm256_set1_epi8(15)));
    _mm256_add_epi8(nibble(bits), nibble(_mm256_srli_epi64::<4>(bits)))
});

kernel!(avx512, "avx2,avx512f,avx512vl,avx512vpopcntdq", |bits| _mm256_popcnt_epi64(bits));
