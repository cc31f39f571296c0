//! The lines of a stream of text, one at a time, so that its length does not matter and a
//! program at the other end of a pipe gets each answer before it sends the next line.

use std::io::{self, BufReader, Bytes, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The longest line: many times what a whole game on the largest board takes.
const LONGEST: usize = 64 << 10;

/// UTF-16 comes out of it as UTF-8, so that the end of a line is always one byte.
type Input = DecodeReaderBytes<Box<dyn Read>, Vec<u8>>;

pub(crate) struct Lines {
    bytes: Bytes<BufReader<Input>>,
    after_return: bool,
}

impl Lines {
    pub(crate) fn new(input: Box<dyn Read>) -> Self {
        let input = DecodeReaderBytesBuilder::new().build(input);
        Self { bytes: BufReader::new(input).bytes(), after_return: false }
    }

    /// The next line, which may end in LF, CRLF, CR or the end of the stream.
    pub(crate) fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
            match byte {
                b'\n' if after_return => {}
                b'\n' | b'\r' => return Ok(Some(ttt_text::decode(&line))),
                0 => return Err(io::Error::other("this is not plain text: save it as UTF-8")),
                _ if line.len() == LONGEST => {
                    return Err(io::Error::other(format!("longer than {LONGEST} bytes")));
                }
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| ttt_text::decode(&line)))
    }
}
