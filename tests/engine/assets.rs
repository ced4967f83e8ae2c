//! Loading, sharing and freeing.

use std::{
    fs,
    sync::{Arc, Mutex, mpsc},
    time::Duration,
};

use kineo::{
    Error,
    app::Live,
    asset::{AssetSource, Folders},
};
use tempfile::TempDir;

use crate::{
    files::{Files, failure, load},
    support::*,
};

/// Makes `game` read its assets from a new folder that has a red `red.png`.
fn folder_for(game: &Harness) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    plain(2, 2, Color::RED).save(folder.path().join("red.png")).unwrap();
    game.resource::<Assets>().set_source(Folders(vec![folder.path().into()]));
    folder
}

#[test]
fn any_spelling_of_a_path_is_one_asset() {
    let mut game = logic(|_| {});
    let folder = folder_for(&game);
    fs::create_dir(folder.path().join("my art")).unwrap();
    fs::copy(folder.path().join("red.png"), folder.path().join("my art/héros.PNG")).unwrap();
    let handles = ["my art/héros.PNG", r"my art\héros.PNG", "./x/../my art//héros.PNG"].map(|path| load(&game, path));
    assert!(handles.iter().all(|handle| *handle == handles[0]));
    assert_eq!(game.step(1).resource::<Assets>().count(), 1);
    assert_eq!(handles[2].get().unwrap().pixel(1, 1), RED);
}

#[test]
fn a_bad_file_names_its_path_and_cause_and_draws_a_placeholder() {
    let mut game = stage(32, 32);
    let folder = folder_for(&game);
    let good = fs::read(folder.path().join("red.png")).unwrap();
    let files: [(_, &[u8]); 3] =
        [("cut.png", &good[..good.len() - 20]), ("empty.png", b""), ("text.png", b"hello there")];
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());

    let searched = folder.path().join("gone.png").display().to_string();
    let causes = ["end of file", "empty", "not that of any kind of picture", &searched, r#"[".png", "#];
    for (path, cause) in ["cut.png", "empty.png", "text.png", "gone.png", "red.psd"].into_iter().zip(causes) {
        let image = load(&game, path);
        let sprite = game.spawn((Sprite::new(image.clone()).with_grid(8, 1).with_frame(3), Transform::at(16.0, 16.0)));
        assert_pixels(
            &game.step(1).picture(),
            0,
            |x, y| if (x / 8 + y / 8) % 2 == 0 { [255, 0, 255, 255] } else { BLACK },
        );
        assert!(failure(&image).starts_with(path) && failure(&image).contains(cause), "{}", failure(&image));
        game.world().despawn(sprite);
    }
}

#[test]
fn images_from_bytes_are_checked() {
    assert_eq!(
        Image::new(2, 2, vec![0; 15]).unwrap_err().to_string(),
        "not a usable image: 2×2 needs 16 bytes, not 15"
    );
    assert!(Image::new(0, 5, Vec::new()).is_err());
    let mut huge = Vec::new();
    let encoder = image::codecs::png::PngEncoder::new(&mut huge);
    image::ImageEncoder::write_image(encoder, &[0; 20_000], 20_000, 1, image::ExtendedColorType::L8).unwrap();
    assert!(Image::decode(&huge).unwrap_err().to_string().contains("20000×1, but each side must be from 1 to 16384"));
}

#[test]
fn the_last_handle_frees_the_image_and_its_room_in_the_atlas() {
    let mut game = stage(1, 1);
    let large = |level| Image::new(1000, 1000, [level, 0, 0, 255].repeat(1_000_000)).unwrap();
    for round in 0..3 {
        let handles: Vec<_> = (0..5).map(|index| game.add(large(round * 10 + index))).collect();
        let pixels = Arc::downgrade(&handles[4].get().unwrap());
        let sprite = game.spawn(Sprite::new(handles[4].clone()));
        assert_eq!(game.step(1).stats().atlas_pages, 2);
        drop(handles);
        assert_eq!(game.step(1).picture().pixel(0, 0), [round * 10 + 4, 0, 0, 255]);
        assert_eq!(game.resource::<Assets>().count(), 1);
        game.world().despawn(sprite);
        assert_eq!((game.step(1).stats().atlas_pages, game.resource::<Assets>().count()), (1, 0));
        assert!(pixels.upgrade().is_none());
    }
}

#[test]
fn a_freed_path_loads_afresh_and_a_replaced_image_shows_everywhere() {
    let mut game = stage(2, 1);
    let folder = folder_for(&game);
    let first = load(&game, "red.png");
    game.step(1);
    drop(first);
    plain(1, 1, Color::BLUE).save(folder.path().join("red.png")).unwrap();
    let image = load(&game, "red.png");
    game.spawn((Sprite::new(image.clone()), Transform::at(0.5, 0.5)));
    assert_eq!(game.step(1).picture().pixels(), [BLUE, BLACK]);
    assert_eq!(load(&game, "red.png"), image);
    game.resource::<Assets>().replace(&image, plain(5, 5, Color::GREEN));
    assert_eq!(game.step(1).picture().pixels(), [GREEN, GREEN]);
}

/// Reads one file for each message that it is sent, and notes which.
struct Gate(Folders, Mutex<mpsc::Receiver<()>>, Arc<Mutex<Vec<String>>>);

impl AssetSource for Gate {
    fn read(&self, path: &str) -> Result<Vec<u8>, Error> {
        self.1.lock().unwrap().recv_timeout(Duration::from_secs(60)).unwrap();
        self.2.lock().unwrap().push(path.into());
        self.0.read(path)
    }
}

/// Makes `game` load in the background, through a [`Gate`]. Returns the folder, what opens the gate, and the reads.
fn load_through_a_gate(game: &mut Harness) -> (TempDir, mpsc::Sender<()>, Arc<Mutex<Vec<String>>>) {
    let (folder, (open, gate), reads) = (folder_for(game), mpsc::channel(), Arc::default());
    game.resource::<Assets>().set_source(Gate(Folders(vec![folder.path().into()]), gate.into(), Arc::clone(&reads)));
    game.resource_mut::<Live>().0 = true;
    (folder, open, reads)
}

#[test]
fn frames_go_on_while_a_group_loads_in_the_background() {
    let mut game = logic(|_| {});
    let (_folder, open, reads) = load_through_a_gate(&mut game);

    let group = game.resource::<Assets>().preload(["red.png", "gone.png"]);
    game.spawn(Sprite::new(load(&game, "red.png")));
    assert_eq!((game.step(9).stats().drawn, group.progress()), (0, 0.0));
    for progress in [0.5, 1.0] {
        open.send(()).unwrap();
        let arrived = (0..20_000).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            game.step(1);
            group.progress() == progress
        });
        assert!(arrived && group.is_done() == (progress == 1.0));
    }
    assert_eq!((game.stats().drawn, group.errors().count(), reads.lock().unwrap().len()), (1, 1, 2));
}

#[test]
fn many_images_that_arrive_at_once_reach_the_gpu_over_some_frames_with_awaited_ones_first() {
    let mut game = logic(|_| {});
    let (folder, open, _) = load_through_a_gate(&mut game);
    let names: Vec<_> = (0..12).map(|index| format!("{index}.png")).collect();
    names.iter().for_each(|name| Image::filled(600, 600, Color::RED).save(folder.path().join(name)).unwrap());
    let group = game.resource::<Assets>().preload(&names);
    game.spawn(Sprite::new(load(&game, "11.png")));
    game.step(1);
    (0..12).for_each(|_| open.send(()).unwrap());
    let mut sent = 0;
    while !group.is_done() || sent < 12 {
        std::thread::sleep(Duration::from_millis(if sent == 0 { 300 } else { 1 }));
        let now = game.step(1).resource::<kineo::render::Textures>().report().0.len();
        assert!(now <= sent + 1 && game.stats().drawn == usize::from(load(&game, "11.png").get().is_some()));
        sent = now;
    }
}

#[test]
fn one_frame_drawing_keeps_its_images_loaded() {
    let mut game = stage(1, 1);
    let folder = folder_for(&game);
    let draw = |mut draw: Draw, assets: Res<Assets>| _ = draw.sprite(&Sprite::new(assets.load("red.png")), Vec2::ZERO);
    game.resource_mut::<Schedules>().add_systems(Update, draw.run_if(|time: Res<Time>| time.elapsed_secs() < 0.12));
    assert_eq!(game.step(1).picture().pixel(0, 0), RED);
    drop(folder);
    assert_eq!(game.step(5).picture().pixel(0, 0), RED);
    assert_eq!(game.step(5).resource::<Assets>().count(), 0, "it is let go once it is no longer drawn");
}

#[test]
fn a_plugin_adds_a_loader_and_its_panic_is_only_a_failure() {
    struct Length(usize);
    let mut game = logic(|app| {
        app.add_asset_loader(&["len"], |file| {
            Ok(Length(file.bytes.len().checked_sub(1).expect("a bug in the loader")))
        });
    });
    let folder = folder_for(&game);
    fs::write(folder.path().join("a.len"), "four").unwrap();
    fs::write(folder.path().join("b.len"), "").unwrap();
    let [a, b] = ["a.len", "b.len"].map(|path| game.resource::<Assets>().load::<Length>(path));
    game.step(1);
    assert_eq!((a.get().unwrap().0, failure(&b).as_str()), (3, "b.len: its loader panicked"));
}

#[test]
fn loads_that_nobody_wants_any_more_are_not_read() {
    let mut game = logic(|_| {});
    let (_folder, open, reads) = load_through_a_gate(&mut game);
    drop(game.resource::<Assets>().preload((0..1000).map(|index| format!("{index}.png"))));
    let wanted = load(game.step(1), "red.png");
    (0..1001).for_each(|_| open.send(()).unwrap());
    game.resource_mut::<Live>().0 = false;
    game.step(1);
    assert!(wanted.get().is_some() && reads.lock().unwrap().len() < 500);
}

#[test]
fn a_picture_is_preloaded_as_an_image_though_height_maps_are_pictures_too() {
    let mut game = logic(|_| {});
    let _folder = folder_for(&game);
    let _group = game.resource::<Assets>().preload(["red.png"]);
    assert_eq!(load(game.step(1), "red.png").get().expect("it has loaded").pixel(0, 0), RED);
}

#[test]
fn a_folder_lists_its_own_files_of_one_extension_once_each_and_in_order() {
    let game = logic(|_| {});
    let (first, second, assets) = (Files::of(&game), Files::of(&game), game.resource::<Assets>());
    for name in ["b.png", "é a.PNG", "._b.png", "c.wav", "png", "deep.png/d.png"] {
        first.write(&format!("my art/{name}"), "");
    }
    second.write("my art/b.png", "").write("my art/a.png", "").write("top.png", "");
    let folders = Folders(vec![first.0.path().into(), second.0.path().into()]);
    assets.set_source(folders.clone());
    assert_eq!(assets.list(r".\my art\", ".Png"), ["my art/a.png", "my art/b.png", "my art/é a.PNG"]);
    assert_eq!((assets.list("", "png"), assets.list("gone", "png").len()), (vec!["top.png".into()], 0));

    assets.set_source(kineo::embed_assets!("$CARGO_MANIFEST_DIR/plugins/retro").with_folders(folders));
    assert_eq!(assets.list("assets", "gpl"), ["assets/north.gpl"]);
    assert_eq!([assets.list("", "toml"), assets.list("", "png")], [["Cargo.toml"], ["top.png"]]);
}
