//! A content file's text.

use crate::diagnostic::Diagnostic;

/// The default theme and the shipped content, by path from the repository's root.
pub static SHIPPED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// A kind of content file.
pub trait Content: Sized {
    const MAX_BYTES: usize;
    /// The limit in words, for the refusal.
    const LIMIT: &str;

    /// Reads one file and reports what is wrong within it. A value that comes with errors lacks the faulty parts.
    fn parse(file: &SourceFile, problems: &mut Vec<Diagnostic>) -> Option<Self>;
}

/// A file's name without its folders and extension.
pub fn file_stem(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or_default();
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// A file as text, with LF line endings and no byte order mark.
#[derive(Debug, Clone, Default)]
pub struct SourceFile {
    /// From the site's root, with `/` between folders.
    pub path: String,
    pub text: String,
}

impl SourceFile {
    pub fn decode(path: &str, bytes: &[u8]) -> Result<Self, Diagnostic> {
        let text = str::from_utf8(bytes).map_err(|error| {
            Diagnostic::error(path, "this file is not UTF-8 text")
                .at_offset(&String::from_utf8_lossy(bytes), error.valid_up_to())
                .with_fix("save it again with the encoding UTF-8, not UTF-16 or a Windows code page")
        })?;
        let mut text = text.trim_start_matches('\u{FEFF}').to_owned();
        if text.contains('\r') {
            // CR CR LF is a Windows file that was converted twice.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        Ok(Self { path: path.to_owned(), text })
    }

    pub fn stem(&self) -> &str {
        file_stem(&self.path)
    }
}
