//! Lines of text from bytes, whatever the encoding and the line ends.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";

type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

/// The lines of UTF-8, UTF-16 or Windows-1252 text, ended by LF, CRLF or CR.
///
/// A line that is too long is cut a little past the limit. Nothing follows an error.
pub struct Lines<R> {
    /// In bytes.
    longest: usize,
    /// Whether the writer may wait for an answer to each line.
    is_dialogue: bool,
    /// The source, until its first bytes have told the encoding.
    unread: Option<R>,
    /// The source from then on, until it ends or fails.
    decoded: Option<Decoded<R>>,
    ahead: VecDeque<io::Result<String>>,
    after_carriage_return: bool,
    within_long_line: bool,
}

impl<R: Read> Lines<R> {
    /// The lines of a file. One that is not text is an error.
    pub fn of_file(source: R, longest: usize) -> Lines<R> {
        Lines {
            longest,
            is_dialogue: false,
            unread: Some(source),
            decoded: None,
            ahead: VecDeque::new(),
            after_carriage_return: false,
            within_long_line: false,
        }
    }

    /// Lines that are each answered, so that nothing past the end of one is waited for.
    pub fn of_dialogue(source: R, longest: usize) -> Lines<R> {
        Lines { is_dialogue: true, ..Lines::of_file(source, longest) }
    }

    /// The line that `next` will give after `skipped` others.
    pub(crate) fn peek(&mut self, skipped: usize) -> Option<&str> {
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
            self.decoded = decode(source, self.is_dialogue)?;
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
            if is_first && !self.is_dialogue && buffer[..length].contains(&0) {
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
                None if line.len() > self.longest + UTF_8_MARK.len() => {
                    self.within_long_line = true;
                    return Ok(Some(text(line)));
                }
                None => {}
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = io::Result<String>;

    fn next(&mut self) -> Option<io::Result<String>> {
        self.ahead.pop_front().or_else(|| self.fetch())
    }
}

/// Turns UTF-16 into UTF-8 and lets all else through. `None` if there is nothing to read.
fn decode<R: Read>(mut source: R, is_dialogue: bool) -> io::Result<Option<Decoded<R>>> {
    let sniff = if is_dialogue { sniff_dialogue } else { sniff_file };
    let (mut first, encoding) = sniff(&mut source)?;
    if first.is_empty() {
        return Ok(None);
    } else if encoding.is_none() {
        // The decoder waits for three bytes in which to seek a mark, unless it is given one.
        first = [UTF_8_MARK, &first].concat();
    }
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(encoding).utf8_passthru(true).strip_bom(true);
    Ok(Some(BufReader::new(builder.build(Cursor::new(first).chain(source)))))
}

/// The bytes that were read to find the encoding, and that encoding if it is UTF-16.
type Sniffed = (Vec<u8>, Option<&'static Encoding>);

/// Without a byte-order mark, UTF-16 shows in the zero half of its first character.
fn sniff_file(source: &mut dyn Read) -> io::Result<Sniffed> {
    let mut first = Vec::new();
    source.take(2).read_to_end(&mut first)?;
    let encoding = match first[..] {
        [0xff, 0xfe] | [1..=255, 0] => Some(UTF_16LE),
        [0xfe, 0xff] | [0, 1..=255] => Some(UTF_16BE),
        _ => None,
    };
    Ok((first, encoding))
}

/// Reads only once. It takes a mark and two plain characters, since one garbled line must not
/// change how the rest are read.
fn sniff_dialogue(source: &mut dyn Read) -> io::Result<Sniffed> {
    let mut first = vec![0; 6];
    let length = source.read(&mut first)?;
    first.truncate(length);
    let encoding = match first[..] {
        [0xff, 0xfe, 1..=127, 0, 1..=127, 0] => Some(UTF_16LE),
        [0xfe, 0xff, 0, 1..=127, 0, 1..=127] => Some(UTF_16BE),
        _ => None,
    };
    Ok((first, encoding))
}

/// Each line is judged alone, since files are joined from games of different origins.
fn text(mut line: Vec<u8>) -> String {
    if line.starts_with(UTF_8_MARK) {
        line.drain(..UTF_8_MARK.len());
    }
    String::from_utf8(line).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}
