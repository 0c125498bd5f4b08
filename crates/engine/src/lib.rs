//! A computer player for Halma and Chinese Checkers.
