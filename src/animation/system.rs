use bevy_ecs::prelude::*;
use bevy_platform::collections::HashSet;
use bevy_time::Time;

use super::{AnimationEvent, Clip, Flipbook, library::Libraries};
use crate::{
    asset::{AssetEvent, Assets},
    parallel::{self, JOB_SIZE},
    sprite::Sprite,
    table::{BLOCK, Column, ColumnPart, DENSE, picked, pieces},
};

pub(super) fn animate(
    mut books: Query<(Entity, &mut Flipbook, Option<&mut Sprite>)>,
    (mut commands, time): (Commands, Res<Time>),
    mut writer: MessageWriter<AnimationEvent>,
    (assets, mut news): (Res<Assets>, MessageReader<AssetEvent>),
    (mut events, mut libraries): (Local<Vec<Vec<AnimationEvent>>>, Local<Libraries>),
) {
    let outdated: HashSet<_> =
        news.read().filter(|&&event| libraries.outdate(event, &assets)).map(|event| event.id()).collect();
    if !outdated.is_empty() {
        for (_, mut book, sprite) in &mut books {
            if let Some(sprite) = sprite.filter(|_| book.image().is_some_and(|image| outdated.contains(&image))) {
                book.look_at(&libraries.of(&sprite.image));
            }
        }
    }

    let nanos = time.delta().as_nanos() as f64;
    let tables = books.contiguous_iter_mut().expect(DENSE);
    let mut tables: Vec<_> =
        tables.map(|(entities, books, sprites)| (entities, Column::new(books), sprites.map(Column::new))).collect();
    events.resize_with(tables.iter().map(|(entities, ..)| entities.len().div_ceil(JOB_SIZE)).sum(), Vec::new);

    let jobs = tables.iter_mut().flat_map(|(entities, books, sprites)| {
        let sprites = sprites.iter_mut().flat_map(Column::parts).map(Some).chain(std::iter::repeat_with(|| None));
        entities.chunks(JOB_SIZE).zip(books.parts()).zip(sprites)
    });
    parallel::for_each(jobs.zip(events.iter_mut()), |(((entities, books), sprites), events)| {
        // Neighbouring lists share cache lines, so each job works on its own copy.
        let mut own = std::mem::take(events);
        advance(entities, books, sprites, (nanos, &libraries), &mut own);
        *events = own;
    });
    drop(tables);
    for events in events.iter_mut().filter(|events| !events.is_empty()) {
        for event in events.iter().filter(|event| event.is_finished()) {
            if books.get(event.entity).is_ok_and(|(_, book, _)| book.despawns) {
                commands.entity(event.entity).try_despawn();
            }
        }
        writer.write_batch(events.drain(..));
    }
}

fn advance(
    entities: &[Entity],
    mut books: ColumnPart<Flipbook>,
    mut sprites: Option<ColumnPart<Sprite>>,
    (nanos, libraries): (f64, &Libraries),
    events: &mut Vec<AnimationEvent>,
) {
    let first = books.rows().start;
    for block in pieces(0..entities.len(), BLOCK) {
        // The game may have replaced either one, so the frame has to be set again.
        let touched = books.changes().mask(block.clone())
            | sprites.as_ref().map_or(0, |sprites| sprites.changes().mask(block.clone()));
        // Time passing is not a change.
        let books = books.bypass();
        for index in picked(block.start, touched) {
            let book = &mut books[index];
            if let Some(sprites) = sprites.as_ref().filter(|_| book.follows_sheet())
                && let image = &sprites.get(first + index).image
                && book.image() != Some(image.id())
            {
                book.look_at(&libraries.of(image));
            }
        }
        let due = (0..)
            .zip(&mut books[block.clone()])
            .fold(0, |due, (bit, book)| due | u64::from(book.advance(nanos)) << bit);
        for index in picked(block.start, due | touched) {
            let (entity, row) = (entities[index], first + index);
            let report =
                |clip: &Clip, moment| events.push(AnimationEvent { entity, clip: clip.name().cloned(), moment });
            // A due frame is almost always a new one, and writing it unread saves waiting for memory.
            if let (Some(frame), Some(sprites)) = (books[index].turn(report), &mut sprites)
                && (due >> (index % BLOCK) & 1 == 1 || sprites.get(row).frame != frame)
            {
                sprites.change(row).frame = frame;
            }
        }
    }
}
