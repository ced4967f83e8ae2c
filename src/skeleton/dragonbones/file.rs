//! The JSON of DragonBones 4 and 5. Angles are in degrees, times in frames, and colours in hundredths.

use serde::Deserialize;
use serde_json::Value;

use crate::{
    Color,
    math::{Vec2, vec2},
    skeleton::Pose,
};

macro_rules! records {
    ($($name:ident { $($(#[$about:meta])* $field:ident: $type:ty,)* })*) => {$(
        #[derive(Clone, Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $($(#[$about])* pub $field: $type,)* }
    )*};
}

records! {
    File {
        version: Value,
        frame_rate: Option<f32>,
        is_global: Value,
        armature: Vec<Armature>,
        texture_atlas: Vec<Value>,
    }
    Armature {
        name: String,
        frame_rate: Option<f32>,
        bone: Vec<Bone>,
        slot: Vec<Slot>,
        skin: Vec<Skin>,
        ik: Vec<Ik>,
        path: Vec<Value>,
        animation: Vec<Animation>,
        default_actions: Vec<Action>,
    }
    Bone {
        name: String,
        #[serde(rename = "type")]
        kind: Option<String>,
        parent: Option<String>,
        length: f32,
        transform: Place,
        inherit_translation: Value,
        inherit_rotation: Value,
        inherit_scale: Value,
    }
    Slot {
        name: String,
        parent: String,
        z: Option<i32>,
        display_index: i32,
        blend_mode: Option<String>,
        color: Option<Tint>,
        actions: Vec<Action>,
    }
    Skin {
        name: String,
        slot: Vec<SkinSlot>,
    }
    SkinSlot {
        name: String,
        display: Vec<Option<Display>>,
    }
    Display {
        name: String,
        #[serde(rename = "type")]
        kind: Value,
        path: Option<String>,
        skin: String,
        share: Option<String>,
        #[serde(rename = "inheritFFD", alias = "inheritDeform")]
        inherit_ffd: Value,
        transform: Place,
        pivot: Option<Vector>,
        vertices: Vec<f32>,
        uvs: Vec<f32>,
        triangles: Vec<usize>,
        weights: Vec<f32>,
        slot_pose: Vec<f32>,
        bone_pose: Vec<f32>,
        actions: Vec<Action>,
    }
    Ik {
        name: String,
        bone: String,
        target: String,
        chain: u32,
        bend_positive: Value,
        weight: Option<f32>,
    }
    Animation {
        name: String,
        duration: Option<f32>,
        scale: Option<f32>,
        play_times: Option<u32>,
        fade_in_time: Option<f32>,
        frame: Vec<Key>,
        z_order: Option<Timeline>,
        bone: Vec<Timeline>,
        slot: Vec<Timeline>,
        ffd: Vec<Timeline>,
        ik: Vec<Timeline>,
        timeline: Vec<Value>,
    }
    Timeline {
        name: String,
        skin: String,
        slot: String,
        frame: Vec<Key>,
        translate_frame: Vec<Key>,
        rotate_frame: Vec<Key>,
        scale_frame: Vec<Key>,
        display_frame: Vec<Key>,
        color_frame: Vec<Key>,
    }
    Key {
        duration: Option<f32>,
        tween_easing: Value,
        curve: Option<Vec<f32>>,
        x: Option<f32>,
        y: Option<f32>,
        rotate: f32,
        skew: f32,
        #[serde(alias = "tweenRotate")]
        clockwise: f32,
        transform: Place,
        value: Value,
        display_index: Option<i32>,
        color: Option<Tint>,
        offset: usize,
        vertices: Vec<f32>,
        z_order: Vec<i64>,
        weight: Option<f32>,
        bend_positive: Value,
        event: Option<String>,
        sound: Option<String>,
        action: Option<String>,
        events: Vec<Action>,
        actions: Vec<Action>,
    }
    Action {
        #[serde(rename = "type")]
        kind: Value,
        #[serde(alias = "gotoAndStop")]
        goto_and_play: Option<String>,
        name: Option<String>,
        slot: Option<String>,
    }
    Place {
        x: f32,
        y: f32,
        sk_x: f32,
        sk_y: f32,
        rotate: f32,
        skew: f32,
        sc_x: Option<f32>,
        sc_y: Option<f32>,
    }
    Vector {
        x: f32,
        y: f32,
    }
    Tint {
        r_m: Option<f32>,
        g_m: Option<f32>,
        b_m: Option<f32>,
        a_m: Option<f32>,
        r_o: f32,
        g_o: f32,
        b_o: f32,
        a_o: f32,
    }
    Atlas {
        scale: Option<f32>,
    }
}

/// Whether a flag that is on by default is off. Old files have numbers for them.
pub fn is_off(flag: &Value) -> bool {
    *flag == false || *flag == 0 || *flag == "false"
}

impl Display {
    /// What it is. Some files number the kinds.
    pub fn kind(&self) -> &str {
        let numbered =
            ["image", "armature", "mesh", "boundingBox", "path"].get(self.kind.as_u64().unwrap_or(0) as usize);
        self.kind.as_str().or(numbered.copied()).unwrap_or("unknown")
    }
}

impl Place {
    pub fn pose(&self) -> Pose {
        let (rotation, skew) =
            ((self.sk_y + self.rotate).to_radians(), (self.sk_x - self.sk_y + self.skew).to_radians());
        let scale = Vec2::new(self.sc_x.unwrap_or(1.0), self.sc_y.unwrap_or(1.0));
        Pose { position: vec2(self.x, self.y), rotation, skew, scale }
    }
}

impl Tint {
    pub fn color(&self) -> Color {
        let [r, g, b, a] = [self.r_m, self.g_m, self.b_m, self.a_m].map(|level| level.unwrap_or(100.0) / 100.0);
        Color::rgba(r, g, b, a)
    }

    pub fn has_offsets(&self) -> bool {
        [self.r_o, self.g_o, self.b_o, self.a_o] != [0.0; 4]
    }
}

impl Action {
    /// The clip that it starts, if it is not an event.
    pub fn clip(&self) -> Option<&String> {
        let plays = self.kind.is_null() || self.kind == 0 || self.kind == "play";
        self.goto_and_play.as_ref().or(self.name.as_ref().filter(|_| plays))
    }
}
