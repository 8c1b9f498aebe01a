//! Grid pathfinders, each with one bug that can be switched off. A model wrote them, without
//! sight of the generators.

mod caches;
pub mod grid;
mod regions;
mod searches;
mod tables;

/// Row and column.
pub type Position = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    FourWay,
    FourWayWithSwamps,
    EightWayUncut,
}

pub trait Pathfinder {
    fn path(&mut self, from: Position, to: Position) -> Option<Vec<Position>>;
    fn set(&mut self, at: Position, tile: char);
}

pub struct Specimen {
    pub name: &'static str,
    pub movement: Movement,
    pub build: fn(rows: &[Vec<char>], has_bug: bool) -> Box<dyn Pathfinder>,
}

pub const SPECIMENS: [Specimen; 12] = [
    Specimen {
        name: "path-cache-misses-clipped-corner",
        movement: Movement::EightWayUncut,
        build: caches::route_cache,
    },
    Specimen {
        name: "cache-key-strides-by-height",
        movement: Movement::FourWay,
        build: caches::keyed_cache,
    },
    Specimen {
        name: "flow-fields-share-one-dirty-flag",
        movement: Movement::FourWayWithSwamps,
        build: caches::flow_fields,
    },
    Specimen {
        name: "field-repair-misses-freed-diagonals",
        movement: Movement::EightWayUncut,
        build: caches::repaired_field,
    },
    Specimen {
        name: "new-wall-cuts-union-find-chain",
        movement: Movement::FourWay,
        build: regions::islands,
    },
    Specimen {
        name: "chunk-edit-leaves-neighbour-stale",
        movement: Movement::EightWayUncut,
        build: regions::chunks,
    },
    Specimen {
        name: "landmarks-ignore-terrain-edits",
        movement: Movement::FourWayWithSwamps,
        build: tables::landmarks,
    },
    Specimen {
        name: "repeated-wall-miscounts-exits",
        movement: Movement::FourWay,
        build: tables::dead_ends,
    },
    Specimen {
        name: "full-edit-queue-drops-oldest",
        movement: Movement::FourWayWithSwamps,
        build: tables::queued_edits,
    },
    Specimen {
        name: "search-stamp-wraps-uncleared",
        movement: Movement::EightWayUncut,
        build: searches::stamped,
    },
    Specimen {
        name: "failed-search-skips-cleanup",
        movement: Movement::FourWay,
        build: searches::pooled,
    },
    Specimen {
        name: "two-way-search-stops-at-first-contact",
        movement: Movement::FourWayWithSwamps,
        build: searches::two_way,
    },
];
