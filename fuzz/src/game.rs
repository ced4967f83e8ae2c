//! One game that takes input after input.

use std::{env, fs, path::PathBuf};

use bevy_tasks::{AsyncComputeTaskPool, TaskPoolBuilder};
use kineo::{
    Error,
    asset::{Asset, AssetSource},
    gpu::GpuOptions,
    prelude::*,
    replay::Tape,
    testing::Harness,
};

/// Within an input, this parts the file from the tileset, atlas or level that it names, and that from a template.
const DIVIDER: &str = "\n=====\n";
const RESET: &str = "kineo recording 1\nframe\nwindow 0\tSome(((64,64),1.0,true,false))\ninput 0\t[FocusLost]\n";

struct Memory {
    parts: Vec<Vec<u8>>,
    picture: Vec<u8>,
}

impl AssetSource for Memory {
    fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        let found = match path.rsplit('/').next().unwrap_or_default().split_once('.') {
            Some(("input", _)) => self.parts.first(),
            Some(("missing", _)) | None => None,
            Some((_, "png")) => Some(&self.picture),
            Some((_, "tx")) => self.parts.get(2),
            Some(_) => self.parts.get(1),
        };
        found.cloned().ok_or_else(|| Error::NotFound { path: path.into(), searched: Vec::new() })
    }
}

pub struct Game {
    harness: Harness,
    kind: String,
    picture: Vec<u8>,
    scratch: PathBuf,
    /// Each input gets a folder, so that none meets the assets of another.
    count: u64,
}

impl Game {
    pub fn new() -> Self {
        // Kineo's own has the lowest priority, which on a busy machine looks like a hang.
        AsyncComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(1).build());
        let mut harness = Harness::new(|app: &mut App| {
            app.insert_resource(GpuOptions::NOOP).insert_resource(Window::new("fuzz", 64, 64));
        });
        harness.spawn((Light::point(60.0).with_shadows(), Transform::at(20.0, 20.0)));
        let scratch = env::temp_dir().join(format!("kineo-fuzz-{}.png", std::process::id()));
        Image::from_fn(64, 64, |x, y| Color::WHITE.with_alpha((x * y % 3) as f32 / 2.0)).save(&scratch).unwrap();
        let picture = fs::read(&scratch).unwrap();
        fs::remove_file(&scratch).unwrap();
        Self { harness, kind: env::var("KINEO_FUZZ").expect("KINEO_FUZZ names a kind"), picture, scratch, count: 0 }
    }

    pub fn try_out(&mut self, input: &[u8]) {
        let text = str::from_utf8(input).unwrap_or_default();
        let parts = if text.is_empty() { vec![input.into()] } else { text.split(DIVIDER).map(Vec::from).collect() };
        self.harness.resource::<Assets>().set_source(Memory { parts, picture: self.picture.clone() });
        self.count += 1;
        match (&*self.kind, input) {
            ("sheets", [b'{', ..]) => self.sheet("json"),
            ("sheets", [b'<', ..]) => self.sheet("xml"),
            ("sheets", _) if is_vast(input) => None,
            ("sheets", _) => self.sheet("aseprite"),
            ("maps", _) => self.map(if text.contains("\"defs\"") { "ldtk" } else { "tmx" }),
            ("fonts", [0, 1, 0, 0, ..] | [b'O', b'T', b'T', b'O', ..]) => self.font("ttf"),
            ("fonts", _) => self.font("fnt"),
            ("skeletons", _) => self.skeleton(),
            ("recordings", _) => self.replay(input).and_then(|()| self.replay(RESET.as_bytes())),
            (other, _) => panic!("{other:?} is not a kind of file"),
        };
    }

    fn load<T: Asset>(&mut self, extension: &str) -> Option<Handle<T>> {
        let handle = self.harness.resource::<Assets>().load::<T>(format!("{}/input.{extension}", self.count));
        self.harness.skip(1);
        handle.get().map(|_| handle)
    }

    fn show<B: Bundle>(&mut self, bundles: impl IntoIterator<Item = B>) -> Option<()> {
        let entities = Vec::from_iter(bundles.into_iter().take(8).map(|bundle| self.harness.spawn(bundle)));
        self.harness.set_frame_time(std::time::Duration::from_millis(70)).step(2);
        entities.into_iter().for_each(|entity| _ = self.harness.world().despawn(entity));
        Some(())
    }

    fn sheet(&mut self, extension: &str) -> Option<()> {
        let handle = self.load::<Image>(extension)?;
        let image = handle.get()?;
        std::hint::black_box(image.pixels());
        let tags = image.sheet().into_iter().flat_map(|sheet| &sheet.tags).map(|tag| Flipbook::named(&tag.name));
        let sprite = Sprite::new(handle).with_anchor(Anchor::PIVOT);
        self.show([Flipbook::all_frames()].into_iter().chain(tags).map(|book| (sprite.clone(), book)))
    }

    fn map(&mut self, extension: &str) -> Option<()> {
        let map = TileMap::new(self.load(extension)?);
        self.show([map.with_solid("Walls", [1]).with_y_sort("Things")])
    }

    fn font(&mut self, extension: &str) -> Option<()> {
        let mut text = Text::new("AB fi e\u{301}\nBA A\u{5d0}").with_outline(1.0, Color::BLACK);
        (text.font, text.wrap) = (self.load(extension)?, Some(40.0));
        self.show([text])
    }

    fn skeleton(&mut self) -> Option<()> {
        let handle = self.load::<Rig>("json")?;
        let rig = handle.get()?;
        let clips = rig.armatures().flat_map(|own| own.clips.iter().map(move |clip| (&own.name, &clip.name)));
        let skeleton = Skeleton::new(handle);
        let others = clips.map(|(armature, clip)| skeleton.clone().with_armature(armature).with_clip(clip));
        self.show([skeleton.clone()].into_iter().chain(others))
    }

    fn replay(&mut self, recording: &[u8]) -> Option<()> {
        fs::write(&self.scratch, recording).unwrap();
        let tape = Tape::new(Some(&self.scratch), None);
        fs::remove_file(&self.scratch).unwrap();
        let tape = tape.ok()?;
        self.harness.world().insert_resource(tape.clone());
        let text = self.harness.spawn(Text::new("A"));
        (0..6).take_while(|_| !tape.is_over()).for_each(|_| _ = self.harness.step(1));
        self.harness.world().despawn(text);
        Some(())
    }
}

/// Whether a picture says that it is large. That is allowed, but takes seconds and gigabytes.
fn is_vast(file: &[u8]) -> bool {
    let high_bytes: &[usize] = match file {
        [b'G', b'I', b'F', ..] => &[7, 9],
        [0x89, b'P', ..] => &[18, 22],
        [b'R', b'I', ..] => &[25, 28],
        [_, _, _, _, 0xe0, 0xa5, ..] => &[9, 11],
        _ => &[],
    };
    high_bytes.iter().any(|&at| file.get(at) > Some(&0))
}
