//! Playing samples through PulseAudio or PipeWire.

use std::error::Error;
use std::fs;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::stream::BufferAttr;
use pulseaudio::protocol::{self, Command, CommandReply};

/// A server that takes longer than this to answer is given up on.
const PATIENCE: Duration = Duration::from_secs(5);
/// How much of a second the server is sent ahead. More would delay the effect's start.
const AHEAD_PER_SECOND: u32 = 16;

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

/// Returns when they have been heard.
pub(super) fn play(samples: Vec<f32>, rate: u32) -> Result<(), Box<dyn Error>> {
    let mut server = Server::connect()?;
    let format = protocol::SampleFormat::Float32Le;
    let target_length = rate / AHEAD_PER_SECOND * size_of::<f32>() as u32;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec { format, channels: 1, sample_rate: rate },
            channel_map: protocol::ChannelMap::mono(),
            buffer_attr: BufferAttr { target_length, ..BufferAttr::default() },
            ..Default::default()
        }))?;
    // The server's queue holds far more than any effect, so all of it is sent at once.
    let bytes: Vec<u8> = samples.into_iter().flat_map(f32::to_le_bytes).collect();
    for block in bytes.chunks(16 << 10) {
        protocol::write_memblock(server.socket.get_mut(), stream.channel, block, 0)?;
    }
    server.send(&Command::DrainPlaybackStream(stream.channel))?;
    // News of the stream comes first, and the answer once it has all been played.
    while !matches!(
        protocol::read_command_message(&mut server.socket, server.version)?.1,
        Command::Reply
    ) {}
    Ok(())
}

impl Server {
    fn connect() -> Result<Self, Box<dyn Error>> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("there is no server")?)?;
        socket.set_read_timeout(Some(PATIENCE))?;
        socket.set_write_timeout(Some(PATIENCE))?;
        let mut server = Self { socket: BufReader::new(socket), version: protocol::MAX_VERSION };
        // A server on this machine knows the user, and still wants a cookie of the right length.
        let cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| fs::read(path).ok())
            .unwrap_or(vec![0; 256]);
        let auth = protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        server.version =
            server.ask::<protocol::AuthReply>(&Command::Auth(auth))?.version.min(server.version);
        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"ttt");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties))?;
        Ok(server)
    }

    fn send(&mut self, command: &Command) -> Result<(), protocol::ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
    }

    fn ask<Reply: CommandReply>(
        &mut self,
        command: &Command,
    ) -> Result<Reply, protocol::ProtocolError> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}
