//! A web server for Halma and Chinese Checkers.
