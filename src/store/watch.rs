//! Noticing that the database has been deleted or replaced while it is open. SQLite would go on
//! writing to a file that nobody will open again.

use std::{
    fs::File,
    io::{self, Read, Seek},
    path::PathBuf,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use super::{DatabaseFile, run_mark::RunMark};

pub(super) struct Watch {
    path: PathBuf,
    /// Closing any handle to the database drops the locks that SQLite holds on it, so this one is
    /// kept until SQLite has let go.
    handle: Mutex<Option<File>>,
    /// The file shows the first header until the log is folded into it, and then the second.
    headers: [Header; 2],
    inode: Inode,
    is_gone: AtomicBool,
}

/// The parts of SQLite's header that change when another file is copied over this one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Header {
    /// This tells the journal's mode, which is another in a backup.
    write_version: u8,
    mark: RunMark,
}

impl Header {
    pub fn is_of_a_backup(self) -> bool {
        self.write_version == 1
    }

    pub fn of(mut file: &File) -> io::Result<Self> {
        let mut bytes = [0; 64];
        file.rewind().and_then(|()| file.read_exact(&mut bytes))?;
        let [.., a, b, c, d] = bytes;
        Ok(Self { write_version: bytes[18], mark: RunMark(i32::from_be_bytes([a, b, c, d])) })
    }
}

type Inode = (u64, u64);

#[cfg(unix)]
fn inode(file: std::fs::Metadata) -> Inode {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// Windows lets nobody delete or replace a file that is open.
#[cfg(not(unix))]
fn inode(_: std::fs::Metadata) -> Inode {
    (0, 0)
}

impl Watch {
    pub fn begin(file: &DatabaseFile, mark: RunMark) -> io::Result<Self> {
        let handle = File::open(file.path())?;
        let header = Header::of(&handle)?;
        Ok(Self {
            path: file.path().into(),
            headers: [header, Header { mark, ..header }],
            inode: inode(handle.metadata()?),
            handle: Some(handle).into(),
            is_gone: false.into(),
        })
    }

    /// A file that has been found gone stays so, even if it is put back.
    pub fn has_vanished(&self) -> bool {
        let is_gone = self.handle().as_ref().is_some_and(|handle| match self.is_in_place(handle) {
            Ok(is_in_place) => !is_in_place,
            // Any other error may pass, and shows in SQLite's own reads.
            Err(error) => {
                matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::UnexpectedEof)
            }
        });
        self.is_gone.fetch_or(is_gone, Ordering::AcqRel) || is_gone
    }

    /// Says whether the open file is still this database, wherever it now is.
    pub fn is_unharmed(&self) -> bool {
        self.handle().as_ref().is_some_and(|it| self.has_own_header(it).unwrap_or(false))
    }

    pub fn note_gone(&self) {
        self.is_gone.store(true, Ordering::Release);
    }

    /// Call this only once every connection is closed.
    pub fn end(&self) {
        self.handle().take();
    }

    fn is_in_place(&self, handle: &File) -> io::Result<bool> {
        Ok(inode(self.path.metadata()?) == self.inode && self.has_own_header(handle)?)
    }

    fn has_own_header(&self, handle: &File) -> io::Result<bool> {
        Ok(self.headers.contains(&Header::of(handle)?))
    }

    fn handle(&self) -> MutexGuard<'_, Option<File>> {
        self.handle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
