//! Carrying bytes from one socket to another, with any file descriptors that come along.
//!
//! A program hands the display its shared memory as a descriptor, which a plain read would drop.

use std::cell::RefCell;
use std::ffi::c_int;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::thread;
use std::time::{Duration, Instant};

use rustix::ioctl::{Getter, Opcode, ioctl};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};

const MOST_DESCRIPTORS: usize = 16;
const ROOM: usize = rustix::cmsg_space!(ScmRights(MOST_DESCRIPTORS));

/// One direction of a connection. It reads from one end and writes to the other.
pub(super) struct Wire {
    from: UnixStream,
    to: UnixStream,
    /// Read, and to go with the next write. X lets them arrive before their request.
    descriptors: RefCell<Vec<OwnedFd>>,
}

impl Wire {
    pub(super) fn new(from: &UnixStream, to: &UnixStream) -> io::Result<Self> {
        Ok(Self { from: from.try_clone()?, to: to.try_clone()?, descriptors: RefCell::default() })
    }

    /// Waits until the other end has read all that was written.
    pub(super) fn drain(&self) -> io::Result<()> {
        const SIOCOUTQ: Opcode = 0x5411;
        let started = Instant::now();
        // SAFETY: `SIOCOUTQ` writes one `int`, the bytes that the other end has yet to read.
        #[expect(unsafe_code)]
        let unread = || unsafe { ioctl(&self.to, Getter::<SIOCOUTQ, c_int>::new()) };
        while unread()? > 0 && started.elapsed() < Duration::from_secs(2) {
            thread::sleep(Duration::from_micros(20));
        }
        Ok(())
    }
}

impl Drop for Wire {
    /// The other direction has the same sockets open, and must end too.
    fn drop(&mut self) {
        let _ = self.to.shutdown(std::net::Shutdown::Both);
    }
}

impl Read for &Wire {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let mut room = [MaybeUninit::uninit(); ROOM];
        let mut extras = RecvAncillaryBuffer::new(&mut room);
        let mut slices = [IoSliceMut::new(bytes)];
        let received = recvmsg(&self.from, &mut slices, &mut extras, RecvFlags::CMSG_CLOEXEC)?;
        let mut descriptors = self.descriptors.borrow_mut();
        for extra in extras.drain() {
            if let RecvAncillaryMessage::ScmRights(new) = extra {
                descriptors.extend(new);
            }
        }
        descriptors.truncate(MOST_DESCRIPTORS);
        Ok(received.bytes)
    }
}

impl Write for &Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut descriptors = self.descriptors.borrow_mut();
        let borrowed: Vec<_> = descriptors.iter().map(AsFd::as_fd).collect();
        let mut room = [MaybeUninit::uninit(); ROOM];
        let mut extras = SendAncillaryBuffer::new(&mut room);
        if !borrowed.is_empty() {
            extras.push(SendAncillaryMessage::ScmRights(&borrowed));
        }
        let sent = sendmsg(&self.to, &[IoSlice::new(bytes)], &mut extras, SendFlags::NOSIGNAL)?;
        descriptors.clear();
        Ok(sent)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_descriptor_travels_with_its_bytes() {
        let ((near, far), (mut reader, writer)) =
            (UnixStream::pair().unwrap(), io::pipe().unwrap());
        let wire = Wire::new(&far, &near).unwrap();
        wire.descriptors.borrow_mut().push(writer.into());
        (&wire).write_all(b"!").unwrap();
        assert!(wire.descriptors.borrow().is_empty());

        (&wire).read_exact(&mut [0]).unwrap();
        io::PipeWriter::from(wire.descriptors.borrow_mut().remove(0)).write_all(b"?").unwrap();
        assert_eq!(io::read_to_string(&mut reader).unwrap(), "?");
    }
}
