//! Noticing repetition in many games that move in step, with few waits for memory.

use std::collections::TryReserveError;

/// The filters have 16 bits a position, so few are looked for in the log in vain.
const POSITIONS_A_WORD: usize = 4;

/// The keys are those of [`key`](crate::sightings::key).
pub struct Repeats {
    /// A ring of rows, one for each step, with each game's key at that step.
    log: Vec<u64>,
    row: usize,
    /// How many rows each game's past fills.
    ages: Vec<usize>,
    /// A Bloom filter for each game, with a mark for each key in the log and another for its return.
    filters: Vec<u64>,
    words: usize,
}

pub fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(length)?;
    items.resize(length, value);
    Ok(items)
}

impl Repeats {
    pub fn new(games: usize, plies: usize) -> Result<Repeats, TryReserveError> {
        let words = plies.div_ceil(POSITIONS_A_WORD);
        let (log, filters) = (filled(0, games * (plies + 1))?, filled(0, games * words)?);
        Ok(Repeats { log, row: 0, ages: filled(0, games)?, filters, words })
    }

    /// Forgets a game's past, and notes the key of its start.
    pub fn restart(&mut self, game: usize, key: Option<u64>) {
        self.filters[game * self.words..][..self.words].fill(0);
        self.ages[game] = 0;
        self.note(game, key);
    }

    /// Notes each game's next position, and says of each whether this is its third time.
    pub fn advance(&mut self, keys: &[Option<u64>], is_third: &mut [bool]) {
        let (games, rows) = (self.ages.len(), self.log.len() / self.ages.len());
        self.row = (self.row + 1) % rows;
        // A loop that only reads has many of its waits for memory at once.
        let read =
            |(game, key): (usize, &Option<u64>)| self.filters[self.word(game, key.unwrap_or(0))];
        std::hint::black_box(keys.iter().enumerate().map(read).fold(0, u64::wrapping_add));
        for (game, (&key, is_third)) in keys.iter().zip(is_third).enumerate() {
            self.ages[game] += 1;
            *is_third = self.note(game, key) && {
                let earlier = (0..self.row).rev().chain((0..rows).rev()).take(self.ages[game]);
                earlier.filter(|row| Some(self.log[row * games + game]) == key).nth(1).is_some()
            };
        }
    }

    /// Where a game's filter has this key's marks.
    #[inline]
    fn word(&self, game: usize, key: u64) -> usize {
        game * self.words + (((key >> 32) * self.words as u64) >> 32) as usize
    }

    /// Says whether the game may have had this key twice before.
    #[inline]
    fn note(&mut self, game: usize, key: Option<u64>) -> bool {
        self.log[self.row * self.ages.len() + game] = key.unwrap_or(0);
        key.is_some_and(|key| {
            let word = self.word(game, key);
            let word = &mut self.filters[word];
            let once = (0..4).fold(0u64, |bits, part| bits | 1 << ((key >> (6 * part)) % 64));
            let marks = if *word & once == once { once.rotate_left(1) } else { once };
            let before = std::mem::replace(word, *word | marks);
            before == *word
        })
    }
}
