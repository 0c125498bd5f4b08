//! Rules of Halma and Chinese Checkers.
