//! Lines of text from bytes, whatever the encoding and the line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::Record;

type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub(super) struct Lines<R> {
    /// The source, until its first bytes have told the encoding.
    unread: Option<R>,
    /// The source from then on, until it ends or fails.
    decoded: Option<Decoded<R>>,
    ahead: VecDeque<io::Result<String>>,
    after_carriage_return: bool,
    within_long_line: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            unread: Some(source),
            decoded: None,
            ahead: VecDeque::new(),
            after_carriage_return: false,
            within_long_line: false,
        }
    }

    /// The next line, without its end. One that is longer than a record may be is cut just past
    /// that length. Nothing follows an error.
    pub fn next(&mut self) -> Option<io::Result<String>> {
        self.ahead.pop_front().or_else(|| self.fetch())
    }

    /// The line that `next` will give after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Option<&str> {
        while self.ahead.len() <= skipped {
            let line = self.fetch()?;
            self.ahead.push_back(line);
        }
        self.ahead[skipped].as_deref().ok()
    }

    fn fetch(&mut self) -> Option<io::Result<String>> {
        let line = self.read_line().transpose();
        if !matches!(line, Some(Ok(_))) {
            self.decoded = None;
        }
        line
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let is_first = self.unread.is_some();
        if let Some(source) = self.unread.take() {
            self.decoded = Some(decode(source)?);
        }
        let Some(source) = &mut self.decoded else { return Ok(None) };
        let mut line = Vec::new();
        loop {
            let buffer = match source.fill_buf() {
                Ok([]) => return Ok((!line.is_empty()).then(|| text(line))),
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                other => other?,
            };
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            if is_first && buffer[..length].contains(&0) {
                return Err(io::Error::other("it has a zero byte, so it is not text"));
            } else if !self.within_long_line {
                line.extend_from_slice(&buffer[..length]);
            }
            let ending = buffer.get(length).copied();
            source.consume(length + usize::from(ending.is_some()));
            self.after_carriage_return = ending == Some(b'\r');
            match ending {
                Some(_) if self.within_long_line => self.within_long_line = false,
                Some(_) => return Ok(Some(text(line))),
                None if line.len() > Record::MOST_BYTES => {
                    self.within_long_line = true;
                    return Ok(Some(text(line)));
                }
                None => {}
            }
        }
    }
}

/// Turns UTF-16 into UTF-8 and lets all else through. Without a byte-order mark, UTF-16 shows
/// in the zero half of its first character.
fn decode<R: Read>(mut source: R) -> io::Result<Decoded<R>> {
    let mut first = Vec::new();
    source.by_ref().take(2).read_to_end(&mut first)?;
    let encoding = match first[..] {
        [1..=255, 0] => Some(UTF_16LE),
        [0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(encoding).utf8_passthru(true).strip_bom(true);
    Ok(BufReader::new(builder.build(Cursor::new(first).chain(source))))
}

/// Each line is judged alone, since files are joined from games of different origins.
fn text(line: Vec<u8>) -> String {
    String::from_utf8(line).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}
