//! Reads a sound file a packet at a time. Kira's own streams decode on a thread, so their output depends on timing.

use std::{io::Cursor, sync::Arc};

use kira::Frame;
use symphonia::core::{
    codecs::{
        CodecParameters,
        audio::{AudioDecoder, well_known::CODEC_ID_MP3},
    },
    formats::{FormatReader, SeekMode, SeekTo, TrackType},
    io::MediaSourceStream,
    packet::Packet,
    units::{Duration, Timestamp},
};

use super::sound::tame;
use crate::{Cause, error::contained};

/// MP3 and Vorbis packets lean on earlier ones, so a seek aims this many frames early.
const RUN_UP: usize = 16_384;
/// No packet of these formats holds more frames.
const LONGEST_PACKET: u64 = 65_536;

pub(super) struct Decoder {
    file: Arc<[u8]>,
    format: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    pub rate: u32,
    /// Whether the length in its track is a guess, as for an MP3 file with no header that tells.
    guessed: bool,
    /// The length that the file states.
    stated: Option<u64>,
    /// The file's timestamp of frame 0, once that has been read.
    origin: Option<i64>,
    /// The last packet, and the index of its first frame.
    frames: Vec<Frame>,
    start: usize,
    interleaved: Vec<f32>,
    /// The first thing that was wrong with the file.
    pub fault: Option<Cause>,
}

impl Decoder {
    pub fn open(file: Arc<[u8]>) -> Result<Self, Cause> {
        // The probe would search any file for something like an MP3 frame, and log an error of its own.
        let head = &file[file.iter().take_while(|&&byte| byte == 0).count()..];
        let marked = [&b"RIFF"[..], b"OggS", b"fLaC", b"ID3"].iter().any(|mark| head.starts_with(mark));
        if !marked && !matches!(head, [0xff, 0xe0..=0xff, ..]) {
            return Err("it is not a WAV, Ogg, MP3 or FLAC file".into());
        }
        let stream = MediaSourceStream::new(Box::new(Cursor::new(file.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let format = probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
        let track = format.default_track(TrackType::Audio).map(|track| (track, &track.codec_params));
        let Some((track, Some(CodecParameters::Audio(parameters)))) = track else {
            return Err("it has no sound track".into());
        };
        if let Some(count @ 3..) = parameters.channels.as_ref().map(|channels| channels.count()) {
            return Err(format!("it has {count} channels; only mono and stereo can be played").into());
        }
        let rate = parameters.sample_rate.unwrap_or(0);
        let codec = symphonia::default::get_codecs().make_audio_decoder(parameters, &Default::default())?;
        let guessed = parameters.codec == CODEC_ID_MP3 && track.padding.unwrap_or(0) == 0;
        let (stated, track) = (track.num_frames.filter(|_| !guessed), track.id);
        let (origin, frames, start, interleaved, fault) = Default::default();
        Ok(Self { file, format, codec, track, rate, guessed, stated, origin, frames, start, interleaved, fault })
    }

    /// The frame at `index`, or `None` past the end. Going on is cheap, and going back takes a seek.
    #[inline]
    pub fn frame(&mut self, index: usize) -> Option<Frame> {
        self.held(index).or_else(|| contained(|| self.fetch(index)).ok()?)
    }

    /// How many frames the file has, without decoding any more.
    pub fn count(mut self) -> usize {
        let read = self.start + self.frames.len();
        let all = read + std::iter::from_fn(|| self.packet()).map(|packet| length(&packet)).sum::<usize>();
        // The packets of an MP3 file count its padding too.
        self.stated.map_or(all, |stated| (stated as usize).clamp(read, all))
    }

    #[inline]
    fn held(&self, index: usize) -> Option<Frame> {
        self.frames.get(index.wrapping_sub(self.start)).copied()
    }

    fn fetch(&mut self, index: usize) -> Option<Frame> {
        if index < self.start && self.seek(index).is_none() {
            *self = Self::open(self.file.clone()).ok()?;
        }
        while index >= self.start + self.frames.len() {
            self.start += self.frames.len();
            self.decode()?;
        }
        self.held(index)
    }

    /// Goes to a packet that begins at `index` or before it, if the file allows that.
    fn seek(&mut self, index: usize) -> Option<()> {
        let (origin, early) = (self.origin?, index.checked_sub(RUN_UP)?);
        let to = SeekTo::Timestamp { ts: Timestamp::new(origin + early as i64), track_id: self.track };
        self.format.seek(SeekMode::Accurate, to).ok()?;
        self.codec.reset();
        self.frames.clear();
        while self.frames.is_empty() {
            self.start = usize::try_from(self.decode()? - origin).ok()?;
        }
        (self.start <= index).then_some(())
    }

    /// Decodes the next packet, and gives the timestamp of its first frame. A damaged one is silence.
    fn decode(&mut self) -> Option<i64> {
        self.frames.clear();
        let mut packet = self.packet()?;
        if self.guessed {
            // All that lies past the guess would be cut off.
            packet.trim_end = Duration::ZERO;
        }
        match self.codec.decode(&packet) {
            Ok(decoded) => {
                decoded.copy_to_vec_interleaved(&mut self.interleaved);
                let frames = self.interleaved.chunks_exact(decoded.num_planes().max(1));
                self.frames.extend(frames.map(|frame| tame([frame[0], frame[frame.len() - 1]])));
            }
            Err(fault) => {
                self.fault.get_or_insert(fault.into());
                self.frames.resize(length(&packet), Frame::ZERO);
            }
        }
        let time = packet.pts.get() + packet.trim_start.get() as i64;
        self.origin = self.origin.or((!self.frames.is_empty()).then_some(time));
        Some(time)
    }

    fn packet(&mut self) -> Option<Packet> {
        loop {
            match self.format.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track => {}
                Ok(packet) => return packet,
                Err(fault) => {
                    self.fault.get_or_insert(fault.into());
                    return None;
                }
            }
        }
    }
}

fn length(packet: &Packet) -> usize {
    packet.dur.get().min(LONGEST_PACKET) as usize
}
