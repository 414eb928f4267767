//! Arenas, read from Tiled maps. `docs/maps.md` describes what a map needs.

use std::io::{self, Cursor};
use std::path::Path;

use gobsmack_assets::{LEVELS, RIGS, SCENERIES};
use gobsmack_motion::siege::{Arena, Ledge, Prop};
use gobsmack_motion::{Vector, px};
use gobsmack_protocol::siege::Stage;
use tiled::{Layer, LayerType, Loader, ObjectData, ObjectShape, PropertyValue};

const MAP: &str = "map.tmx";
/// In pixels. The ground is drawn for a floor at this height.
const FLOOR: i32 = 628;
/// A floor that was snapped to a grid may be this far out.
const SNAP: i32 = 16;
const NARROWEST: i32 = 1280;
const SHORTEST_LEDGE: i32 = 96;
const HIGHEST_LEDGE: i32 = 200;
const MOST_PROPS: usize = 256;

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error(
        "it is not a map that Tiled saved as TMX, with its tilesets embedded and its templates detached: {0}"
    )]
    Unreadable(#[from] tiled::Error),
    #[error("it has no object of the type `{0}`")]
    Missing(&'static str),
    #[error("its property `scenery` should be one of: {SCENERIES}")]
    Scenery,
    #[error("it has too many objects of the type `{1}`: the most is {0}")]
    TooMany(usize, &'static str),
    #[error("object {0}: {1}")]
    Object(u32, String),
}

/// An arena, and the places in it that only the rules need.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub arena: Arena,
    pub start: Vector,
    pub box_spots: Vec<Vector>,
}

/// An object, and where it is once its layers' offsets are counted.
struct Placed {
    data: ObjectData,
    kind: String,
    at: Vector,
}

impl Level {
    pub const BUILT_IN: [&str; 3] = ["ramparts", "pass", "forge"];

    pub fn built_in(name: &str) -> Option<Level> {
        let file = LEVELS.get_file(format!("{name}.tmx"))?;
        Some(Level::read(file.contents()).expect("the embedded maps are sound"))
    }

    pub fn read(tmx: &[u8]) -> Result<Level, MapError> {
        let reader = |path: &Path| {
            (path == MAP)
                .then_some(Cursor::new(tmx))
                .ok_or(io::Error::from(io::ErrorKind::NotFound))
        };
        let map = Loader::with_reader(reader).load_tmx_map(MAP)?;
        let objects: Vec<_> = map.layers().flat_map(|layer| gather(layer, [0.0; 2])).collect();
        let of_type = |name: &'static str| objects.iter().filter(move |object| object.kind == name);
        let scenery = match map.properties.get("scenery") {
            Some(PropertyValue::StringValue(name))
                if SCENERIES.split(", ").any(|known| known == plain(name)) =>
            {
                plain(name)
            }
            _ => return Err(MapError::Scenery),
        };
        let most =
            [("floor", 1), ("start", 1), ("ledge", Stage::MOST_LEDGES), ("prop", MOST_PROPS)];
        if let Some((name, most)) =
            most.into_iter().find(|(name, most)| of_type(name).count() > *most)
        {
            return Err(MapError::TooMany(most, name));
        }
        objects.iter().try_for_each(Placed::check_type)?;
        let first = |name| of_type(name).next().ok_or(MapError::Missing(name));
        let floor = first("floor")?.floor()?;
        let ledges = of_type("ledge").map(|ledge| ledge.ledge(floor)).collect::<Result<_, _>>()?;
        let props = of_type("prop").map(|prop| prop.prop(floor)).collect::<Result<_, _>>()?;
        let arena = Arena { floor, ledges, scenery, props };
        let box_spots =
            first("box").and(of_type("box").map(|spot| spot.footing(&arena)).collect())?;
        Ok(Level { start: first("start")?.footing(&arena)?, box_spots, arena })
    }
}

fn gather(layer: Layer, [x, y]: [f32; 2]) -> Vec<Placed> {
    let offset @ [x, y] = [x + layer.offset_x, y + layer.offset_y];
    let place = |data: &ObjectData| Placed {
        at: Vector::new(length(data.x + x), length(data.y + y)),
        kind: plain(&data.user_type),
        data: data.clone(),
    };
    let is_part =
        |data: &&ObjectData| data.visible && !matches!(data.shape, ObjectShape::Text { .. });
    match layer.layer_type() {
        _ if !layer.visible => Vec::new(),
        LayerType::Objects(objects) => {
            objects.object_data().iter().filter(is_part).map(place).collect()
        }
        LayerType::Group(group) => group.layers().flat_map(|layer| gather(layer, offset)).collect(),
        LayerType::Tiles(_) | LayerType::Image(_) => Vec::new(),
    }
}

/// A name, however it was capitalised or padded.
fn plain(name: &str) -> String {
    name.trim().to_lowercase()
}

fn length(pixels: f32) -> i32 {
    px(pixels.round().clamp(-1e6, 1e6) as i32)
}

impl Placed {
    fn ensure(&self, sound: bool, rule: impl ToString) -> Result<(), MapError> {
        sound.then_some(()).ok_or_else(|| MapError::Object(self.data.id(), rule.to_string()))
    }

    fn check_type(&self) -> Result<(), MapError> {
        let kind = &self.kind;
        let known = ["floor", "ledge", "start", "box", "prop"].contains(&kind.as_str());
        self.ensure(
            known,
            format!("its type is {kind:?}, and should be floor, ledge, start, box or prop"),
        )
    }

    fn surface(&self) -> Result<Ledge, MapError> {
        let width =
            if let ObjectShape::Rect { width, .. } = self.data.shape { length(width) } else { 0 };
        self.ensure(
            width > 0 && self.data.rotation == 0.0,
            "it should be a rectangle that is not rotated",
        )?;
        Ok(Ledge { left: self.at.x, right: self.at.x + width, top: self.at.y })
    }

    fn floor(&self) -> Result<Ledge, MapError> {
        let (floor, longest) = (self.surface()?, Stage::LONGEST);
        let sound = self.at.x == 0
            && (self.at.y - px(FLOOR)).abs() <= px(SNAP)
            && (px(NARROWEST)..=px(longest)).contains(&floor.right);
        self.ensure(
            sound,
            format!("the floor starts at x = 0, y = {FLOOR}, and is {NARROWEST} to {longest} wide"),
        )?;
        Ok(Ledge { top: px(FLOOR), ..floor })
    }

    fn ledge(&self, floor: Ledge) -> Result<Ledge, MapError> {
        let ledge = self.surface()?;
        self.ensure(
            ledge.right - ledge.left >= px(SHORTEST_LEDGE),
            format!("a ledge is at least {SHORTEST_LEDGE} wide"),
        )?;
        let sound = ledge.left >= 0
            && ledge.right <= floor.right
            && (px(HIGHEST_LEDGE)..floor.top).contains(&ledge.top);
        self.ensure(
            sound,
            format!("a ledge lies over the floor, with y from {HIGHEST_LEDGE} to {FLOOR}"),
        )?;
        Ok(ledge)
    }

    fn prop(&self, floor: Ledge) -> Result<Prop, MapError> {
        let rig = plain(&self.data.name);
        self.ensure(
            RIGS.split(", ").any(|known| known == rig),
            format!("a prop's name is one of: {RIGS}"),
        )?;
        self.ensure(
            floor.nearest(self.at.x) == self.at.x && (0..=px(720)).contains(&self.at.y),
            "it is outside the arena",
        )?;
        Ok(Prop { rig, feet: self.at })
    }

    /// The ground under a point. One placed a little too low counts as on the surface just above.
    fn footing(&self, arena: &Arena) -> Result<Vector, MapError> {
        self.ensure(
            arena.within_walls(self.at.x) == self.at.x,
            "it is nearer an end than a hero can go",
        )?;
        Ok(self.at.with_y(arena.surface_below(self.at - Vector::Y * px(16)).top))
    }
}
