//! Draws frames, and reads them back.

use bevy_app::AppExit;
use bevy_ecs::{prelude::*, system::SystemState};
use bevy_tasks::block_on;

use super::{
    DrawList, FrameStats, Pass, PassContext, Textures,
    atlas::Storage,
    backend::{Backend, Step},
};
use crate::{
    Error,
    asset::Handle,
    gpu::{Frame, Gpu, Screen, read_texture},
    image::Image,
    math::UVec2,
    window::Window,
};

/// The GPU objects of the current device, if it has drawn yet.
#[derive(Resource, Default)]
pub(super) struct Renderer(Option<Box<Backend>>);

type Needs = (
    Res<'static, Gpu>,
    Res<'static, DrawList>,
    ResMut<'static, Textures>,
    ResMut<'static, Screen>,
    Res<'static, Window>,
);

const STARTED: &str = "the GPU starts before the first frame";

/// Starts a new device if the last one was lost. If there is none to be had, or its memory has run out, the
/// game ends with the reason.
pub(super) fn recover(
    mut gpu: ResMut<Gpu>,
    mut screen: ResMut<Screen>,
    mut renderer: ResMut<Renderer>,
    mut exit: MessageWriter<AppExit>,
) {
    if gpu.is_full() {
        log::error!("the GPU has run out of memory; close other programs, or have the game lower its `TextureBudget`");
        exit.write(AppExit::error());
    } else if gpu.is_lost() {
        log::warn!("the GPU device was lost; starting another");
        renderer.0 = None;
        if let Err(error) = block_on(gpu.restart(&mut screen)) {
            log::error!("{error}");
            exit.write(AppExit::error());
        }
    }
}

pub(super) fn draw(world: &mut World, needs: &mut SystemState<Needs>) {
    let (gpu, list, _, mut screen, window) = needs.get_mut(world).expect(STARTED);
    let size = if window.minimized { UVec2::ZERO } else { frame_size(&gpu, &list) };
    let Some(frame) = screen.acquire(&gpu, size, window.vsync) else {
        let FrameStats { pool, atlas_pages, materials, .. } = *world.resource();
        *world.resource_mut() = FrameStats { pool, atlas_pages, materials, ..Default::default() };
        return;
    };
    *world.resource_mut() = draw_on(&frame, world, needs);
    let (gpu, _, _, mut screen, _) = needs.get_mut(world).expect(STARTED);
    screen.present(&gpu, frame);
}

fn draw_on(frame: &Frame, world: &mut World, needs: &mut SystemState<Needs>) -> FrameStats {
    let points = [Pass::BeforeScene, Pass::AfterScene, Pass::AfterEffects].into_iter();
    let hooks: Vec<_> = points.filter(|&point| world.resource::<Schedules>().contains(point)).collect();
    let kept = world.resource_mut::<Renderer>().0.take();
    let (gpu, list, mut textures, ..) = needs.get_mut(world).expect(STARTED);
    let kept = kept.filter(|backend| backend.generation == gpu.generation());
    let mut backend = kept.unwrap_or_else(|| Box::new(Backend::new(&gpu)));

    let mut encoder = gpu.device.create_command_encoder(&Default::default());
    let (steps, stats) = backend.prepare((&gpu, &mut encoder), &list, &mut textures, frame, &hooks);
    for step in steps {
        match step {
            Step::Draw(pass) => backend.encode(&pass, &mut encoder),
            Step::Hook { point, view, target, area } => {
                let list = &world.resource::<DrawList>().views()[view];
                world.insert_resource(PassContext { encoder, target, area, camera: list.entity, view: list.view });
                world.run_schedule(point);
                encoder =
                    world.remove_resource::<PassContext>().expect("a pass must leave its context in place").encoder;
            }
        }
    }
    backend.submit(world.resource(), encoder);
    world.resource_mut::<Renderer>().0 = Some(backend);
    stats
}

fn frame_size(gpu: &Gpu, list: &DrawList) -> UVec2 {
    list.window_size.as_uvec2().min(UVec2::splat(gpu.limits.max_texture_dimension_2d))
}

/// The picture of the last frame. Call it between frames, or from an exclusive system in `Update` or `Last`.
pub fn capture(world: &mut World) -> Result<Image, Error> {
    let mut needs = SystemState::<Needs>::new(world);
    let (gpu, list, _, screen, _) = needs.get_mut(world).map_err(|cause| Error::Capture(cause.to_string().into()))?;
    let size = frame_size(&gpu, &list);
    if size.min_element() == 0 {
        return Err(Error::Capture("no frame has run, or the window has no area".into()));
    }
    let texture = match screen.offscreen() {
        Some(texture) => texture.clone(),
        None => {
            // A window's surface cannot be read, so its frame is drawn again.
            let frame = Frame::offscreen(&gpu, size);
            draw_on(&frame, world, &mut needs);
            frame.view.texture().clone()
        }
    };
    let mut bytes = read_texture(world.resource(), &texture)?;
    bytes.as_chunks_mut::<4>().0.iter_mut().for_each(|bgra| bgra.swap(0, 2));
    Image::new(texture.width(), texture.height(), bytes)
}

/// What has been drawn in an [`Image::target`], with straight alpha. Call it where [`capture`] can be.
pub fn capture_target(world: &mut World, target: &Handle<Image>) -> Result<Image, Error> {
    let packed = world.resource::<Textures>().images.get(target.id());
    let array = packed
        .filter(|packed| packed.storage == Storage::Target { hdr: false })
        .map(|packed| packed.whole_row().array());
    let texture = array.and_then(|array| world.resource_mut::<Renderer>().0.as_mut()?.texture(array));
    let texture = texture
        .ok_or_else(|| Error::Capture("the image was not made by `Image::target`, or no frame has run since".into()))?;
    Ok(Image::new(texture.width(), texture.height(), read_texture(world.resource(), &texture)?)?.unpremultiplied())
}
