//! The objects and properties of a Tiled map, in any mode. `docs/maps.md` describes them.

mod tmx;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use gobsmack_assets::RIGS;
use gobsmack_gameplay::battle::{FixtureSet, Prop, Terrain, Zone};
use gobsmack_gameplay::{Rect, Vector, px};

pub use tmx::LoadTemplate;
use tmx::{Object, Shape};

pub const MAX_PROPS: usize = 256;
pub const MAX_SITES: usize = 32;
const SITES_APART: i32 = px(300);
/// What was placed by hand, or snapped to another grid, may be this far out.
pub const SNAP: i32 = px(16);
/// In degrees. Less than this is a slip of the mouse.
const MIN_ROTATION: f32 = 1.0;

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error("it is not a map that Tiled saved as TMX: {0}")]
    Unreadable(String),
    #[error("its template {0:?} cannot be read: {1}")]
    Template(String, String),
    #[error("it has no object of the type `{0}`")]
    Missing(&'static str),
    #[error("its property `{0}` should be one of: {1}")]
    Property(&'static str, &'static str),
    #[error("it has too many objects of the type `{1}`: the most is {0}")]
    TooMany(usize, &'static str),
    #[error("it has more than {0} {1}")]
    TooManyInAll(usize, &'static str),
    #[error("object {0}: {1}")]
    Object(u32, String),
    #[error("it needs a string property: `scenery` for Siege, or `tileset` for Warren")]
    NoMode,
    #[error("its size in pixels should be from {0} by {1} to {2} by {2}")]
    Size(i32, i32, i32),
}

impl MapError {
    /// Each type has its own limit, and these are for all of them together.
    pub fn check_furniture(terrain: &impl Terrain) -> Result<(), MapError> {
        if terrain.zones().len() > Zone::MAX {
            Err(MapError::TooManyInAll(Zone::MAX, "zones"))
        } else if terrain.fixtures().len() > FixtureSet::MAX {
            Err(MapError::TooManyInAll(FixtureSet::MAX, "things to strike"))
        } else {
            Ok(())
        }
    }
}

pub struct Map {
    pub size: Vector,
    properties: HashMap<String, String>,
    objects: Vec<Placed>,
}

/// An object, and where it is once its layers' offsets are counted.
pub struct Placed {
    data: Object,
    kind: String,
    pub at: Vector,
}

impl Map {
    pub fn read(tmx: &[u8], templates: LoadTemplate) -> Result<Map, MapError> {
        let document = tmx::read(tmx, templates)?;
        let place =
            |data: Object| Placed { at: vector(data.position), kind: plain(&data.class), data };
        Ok(Map {
            size: vector(document.size),
            properties: document.properties,
            objects: document.objects.into_iter().filter(is_in_play).map(place).collect(),
        })
    }

    pub fn has(&self, property: &str) -> bool {
        self.properties.contains_key(property)
    }

    /// The value of a property, which is one of `choices`. They have a comma and a space between them.
    pub fn choice(
        &self,
        property: &'static str,
        choices: &'static str,
    ) -> Result<String, MapError> {
        let value = self.properties.get(property).map(|value| plain(value));
        value.filter(|value| is_among(value, choices)).ok_or(MapError::Property(property, choices))
    }

    /// Checks that every object is of one of these types, and that there are not too many of each.
    pub fn check_types(&self, most: &[(&'static str, usize)]) -> Result<(), MapError> {
        if let Some(&(name, most)) = most.iter().find(|(name, most)| self.all(name).count() > *most)
        {
            return Err(MapError::TooMany(most, name));
        }
        let types = most.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
        self.objects.iter().try_for_each(|object| {
            let kind = &object.kind;
            // It may be a ledge or a wall whose type was forgotten, so it is not just ignored.
            object.ensure(
                !kind.is_empty(),
                format!("it has no Type or Class. Hide it, delete it, or give it one of: {types}"),
            )?;
            object.ensure(
                is_among(kind, &types),
                format!("its type is {kind:?}, and should be one of: {types}"),
            )
        })
    }

    /// The first object of a type that the map must have.
    pub fn require(&self, kind: &'static str) -> Result<&Placed, MapError> {
        self.all(kind).next().ok_or(MapError::Missing(kind))
    }

    /// Reads every object of one type.
    pub fn each<T>(
        &self,
        kind: &str,
        read: impl Fn(&Placed) -> Result<T, MapError>,
    ) -> Result<Vec<T>, MapError> {
        self.all(kind).map(read).collect()
    }

    pub fn all<'a>(&'a self, kind: &'a str) -> impl Iterator<Item = &'a Placed> {
        self.objects.iter().filter(move |object| object.kind == kind)
    }
}

impl Placed {
    pub fn name(&self) -> &str {
        self.data.name.trim()
    }

    pub fn fault(&self, rule: impl ToString) -> MapError {
        MapError::Object(self.data.id, rule.to_string())
    }

    pub fn ensure(&self, valid: bool, rule: impl ToString) -> Result<(), MapError> {
        if valid { Ok(()) } else { Err(self.fault(rule)) }
    }

    /// Brings a length into its range from up to [`SNAP`] outside. Further out breaks the rule.
    pub fn snap(
        &self,
        length: i32,
        range: RangeInclusive<i32>,
        rule: impl ToString,
    ) -> Result<i32, MapError> {
        let snapped = length.clamp(*range.start(), *range.end());
        self.ensure((snapped - length).abs() <= SNAP, rule)?;
        Ok(snapped)
    }

    pub fn rect(&self) -> Result<Rect, MapError> {
        let Object { shape, size, rotation, .. } = self.data;
        // Tiled places a tile by its bottom edge.
        self.ensure(shape != Shape::Tile, "it should be a rectangle, not a tile")?;
        let size = vector(size);
        let turned = (rotation + 180.0).rem_euclid(360.0) - 180.0;
        self.ensure(
            shape == Shape::Rectangle && size.x > 0 && turned.abs() < MIN_ROTATION,
            "it should be a rectangle that is not rotated",
        )?;
        Ok(Rect { min: self.at, max: self.at + size })
    }

    pub fn prop(&self, bounds: Rect) -> Result<Prop, MapError> {
        let rig = plain(&self.data.name);
        self.ensure(is_among(&rig, RIGS), format!("a prop's name is one of: {RIGS}"))?;
        Ok(Prop { rig, feet: self.within(bounds)? })
    }

    pub fn within(&self, bounds: Rect) -> Result<Vector, MapError> {
        let rule = "it is outside the arena";
        let x = self.snap(self.at.x, bounds.min.x..=bounds.max.x, rule)?;
        let y = self.snap(self.at.y, bounds.min.y..=bounds.max.y, rule)?;
        Ok(Vector::new(x, y))
    }
}

/// A map's own sites, and the game's too unless three of those are well apart.
pub fn enough_sites(mut own: Vec<Vector>, automatic: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let are_apart =
        |one: &Vector, other: &Vector| (*one - *other).abs().max_element() >= SITES_APART;
    let has_third =
        |one, other| own.iter().any(|third| are_apart(one, third) && are_apart(other, third));
    let is_enough = own
        .iter()
        .any(|one| own.iter().any(|other| are_apart(one, other) && has_third(one, other)));
    if !is_enough {
        own.extend(automatic);
    }
    own
}

/// Notes, and tiles that have no type, are there for the map's maker.
fn is_in_play(object: &Object) -> bool {
    let is_decoration = object.shape == Shape::Tile && object.class.is_empty();
    !object.hidden && object.shape != Shape::Text && !is_decoration
}

fn is_among(name: &str, list: &str) -> bool {
    list.split(", ").any(|known| known == name)
}

/// A name, however it was capitalised or padded.
fn plain(name: &str) -> String {
    name.trim().to_lowercase()
}

fn vector(pixels: [f32; 2]) -> Vector {
    pixels.map(|length| px(length.round().clamp(-1e6, 1e6) as i32)).into()
}
