//! The encodings that editors and shells save text in: UTF-8 and both orders of UTF-16.

use std::io::{self, BufRead, Read};

/// How a file's characters are stored. A byte-order mark is treated as part of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Judges by the first two bytes: a byte-order mark, or an ASCII character beside a zero.
    pub fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// The text, or as the error the text before the first byte that is not valid.
    pub fn decode(self, bytes: &[u8]) -> Result<String, String> {
        if self == Self::Utf8 {
            let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()).to_owned();
            return if valid.len() == bytes.len() { Ok(valid) } else { Err(valid) };
        }
        let text: String = char::decode_utf16(self.units(bytes)).map_while(Result::ok).collect();
        if text.encode_utf16().count() * 2 == bytes.len() { Ok(text) } else { Err(text) }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.as_bytes().to_vec(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    fn units(self, bytes: &[u8]) -> impl Iterator<Item = u16> {
        let unit = if self == Self::Utf16Be { u16::from_be_bytes } else { u16::from_le_bytes };
        bytes.as_chunks().0.iter().map(move |&pair| unit(pair))
    }
}

/// `input` as UTF-8, whichever of the encodings it arrives in.
pub fn as_utf8<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn Read + 'a>> {
    Ok(match Encoding::of(input.fill_buf()?) {
        Encoding::Utf8 => Box::new(input),
        encoding => Box::new(Utf16Stream { input, encoding, decoded: io::Cursor::default() }),
    })
}

struct Utf16Stream<R> {
    input: R,
    encoding: Encoding,
    decoded: io::Cursor<String>,
}

impl<R: BufRead> Read for Utf16Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.fill_buf()?.is_empty() {
            let mut bytes = self.input.fill_buf()?.to_vec();
            self.input.consume(bytes.len());
            if bytes.len() % 2 == 1 {
                self.input.by_ref().take(1).read_to_end(&mut bytes)?;
            }
            let units: Vec<u16> = self.encoding.units(&bytes).collect();
            // A surrogate pair split across two reads is lost, but no position holds one.
            self.decoded = io::Cursor::new(String::from_utf16_lossy(&units));
        }
        self.decoded.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_decodes_wherever_its_reads_are_cut() {
        for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be] {
            for text in ["\u{feff}..X…\r\n", "..X…\n"] {
                let bytes = encoding.encode(text);
                let stream = as_utf8(io::BufReader::with_capacity(3, &bytes[..])).unwrap();
                assert_eq!(io::read_to_string(stream).unwrap(), text);
            }
        }
    }

    #[test]
    fn a_bad_byte_is_located() {
        assert_eq!(Encoding::Utf8.decode(b"Zo\xeb!"), Err("Zo".into()));
        assert_eq!(Encoding::Utf16Le.decode(b"Z\0o"), Err("Z".into()));
    }
}
