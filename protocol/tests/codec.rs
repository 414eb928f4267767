//! Snapshots decode to what the server holds, whatever is lost on the way.

use std::collections::{BTreeMap, HashMap};
use std::iter::repeat_n;

use gobsmack_gameplay::{Body, Rect, Seat, Tick, Vector, px};
use gobsmack_protocol::codec::{Decoder, Encoder, Scratch, Viewer};
use gobsmack_protocol::*;
use proptest::prelude::*;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const SCREEN: Rect = Rect { min: Vector::ZERO, max: Vector::new(px(1280), px(720)) };

/// A world in which anything may change in any way.
struct Chaos {
    rng: ChaCha8Rng,
    entities: BTreeMap<u16, Entity>,
    world: WorldState,
}

impl Chaos {
    fn new(seed: u64, size: u16) -> Chaos {
        let rng = ChaCha8Rng::seed_from_u64(seed);
        let mut chaos = Chaos { rng, entities: BTreeMap::new(), world: WorldState::default() };
        for slot in 0..size {
            chaos.replace(slot);
        }
        chaos
    }

    fn replace(&mut self, slot: u16) {
        let rng = &mut self.rng;
        let position = Vector::new(rng.random_range(0..px(2500)), rng.random_range(0..px(720)));
        let velocity = Vector::new(rng.random_range(-20..20), rng.random_range(-9..9));
        let body = Body { position, velocity, gravity: 0 };
        let id = EntityId { slot, generation: rng.random_range(0..3) };
        let kind = Kind(rng.random_range(0..9));
        self.entities.insert(slot, Entity { id, kind, body, state: rng.random() });
    }

    fn step(&mut self, changes: usize) -> &WorldState {
        self.world.tick = self.world.tick + 2;
        for entity in self.entities.values_mut() {
            *entity = entity.after(2);
        }
        for _ in 0..changes {
            let slot = self.rng.random_range(0..400);
            match (self.rng.random_range(0..6), self.entities.get_mut(&slot)) {
                (0, _) => drop(self.entities.remove(&slot)),
                (1, Some(entity)) => entity.state = self.rng.random(),
                (2, Some(entity)) => entity.body.velocity = -entity.body.velocity,
                (3, Some(entity)) => {
                    entity.body.gravity = self.rng.random_range(0..2) * self.rng.random::<i8>()
                }
                (4, _) => {
                    self.world.status =
                        repeat_n(self.rng.random(), self.rng.random_range(0..99)).collect();
                    let event = Event { tick: self.world.tick, payload: pack(&slot) };
                    self.world.events.push(WorldEvent { event, audience: Audience::All });
                }
                _ => self.replace(slot),
            }
        }
        let visible = |entity: &Entity| WorldEntity {
            entity: *entity,
            audience: Audience::All,
            dangerous: false,
        };
        self.world.entities = self.entities.values().map(visible).collect();
        &self.world
    }
}

fn viewer(budget: usize) -> Viewer<'static> {
    let heroes = [OwnHero { applied: Tick(7), state: pack(&[1, 2, 3]) }].into_iter().collect();
    Viewer {
        seats: &[],
        heroes,
        ack: InputAck::default(),
        screen: SCREEN,
        budget,
        wants_chain: false,
    }
}

/// Sends one snapshot, which arrives and is acknowledged.
fn deliver(ends: &mut (Encoder, Decoder), world: &WorldState, viewer: &Viewer) -> (View, usize) {
    let bytes = ends.0.encode(world, viewer, &mut Scratch::default()).to_vec();
    let view = ends.1.decode(&bytes).unwrap().unwrap().clone();
    ends.0.acknowledge(view.tick);
    (view, bytes.len())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_world_under_any_loss_decodes_to_the_servers_view(
        seed: u64,
        size in 0..400_u16,
        changes in 0..40_usize,
        budget in 280..=MAX_DATAGRAM,
        loss in 0.0..0.95,
        longest_delay in 1..90_usize,
    ) {
        let mut world = Chaos::new(seed, size);
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut encoder = Encoder::default();
        let mut decoder = Decoder::default();
        let mut scratch = Scratch::default();
        let mut held = HashMap::new();
        let mut snapshots = Vec::new();
        let mut acks = Vec::new();
        for now in 0..150 {
            let hero = OwnHero { applied: Tick(rng.random()), state: repeat_n(rng.random(), rng.random_range(0..20)).collect() };
            let ack = InputAck { newest: Tick(rng.random()), slack: rng.random() };
            let screen = Rect::around(Vector::new(rng.random_range(0..px(2500)), px(360)), SCREEN.size());
            world.world.run = Run(now as u16 / 50);
            let bytes = encoder.encode(world.step(changes), &Viewer { heroes: [hero].into_iter().collect(), ack, screen, wants_chain: rng.random(), ..viewer(budget) }, &mut scratch).to_vec();
            prop_assert!(bytes.len() <= budget);
            held.insert(world.world.tick, encoder.latest().unwrap().clone());
            // Two tries at each delivery make duplicates, and the delays reorder them.
            for _ in 0..2 {
                if !rng.random_bool(loss) {
                    snapshots.push((now + rng.random_range(0..longest_delay), bytes.clone()));
                }
            }
            for (_, bytes) in snapshots.extract_if(.., |(due, _)| *due <= now) {
                if let Some(view) = decoder.decode(&bytes).unwrap() {
                    prop_assert_eq!(view, &held[&view.tick]);
                    if !rng.random_bool(loss) {
                        acks.push((now + rng.random_range(0..longest_delay), view.tick));
                    }
                }
            }
            for (_, tick) in acks.extract_if(.., |(due, _)| *due <= now) {
                encoder.acknowledge(tick);
            }
        }
    }

    #[test]
    fn a_damaged_snapshot_is_refused_or_stays_within_bounds(
        seed: u64,
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..9),
    ) {
        let mut world = Chaos::new(seed, 60);
        let mut ends = Default::default();
        deliver(&mut ends, world.step(5), &viewer(MAX_DATAGRAM));
        let mut bytes = ends.0.encode(world.step(20), &viewer(MAX_DATAGRAM), &mut Scratch::default()).to_vec();
        for (place, byte) in damage.iter() { *place.get_mut(&mut bytes) = *byte; }
        if let Ok(Some(view)) = ends.1.decode(&bytes) {
            prop_assert!(view.entities.len() <= MAX_ENTITIES && view.heroes.len() <= MAX_OWN_SEATS);
        }
    }
}

#[test]
fn nothing_starves_and_nothing_dead_lingers_on_a_small_budget() {
    let mut world = Chaos::new(3, 400);
    let mut ends = Default::default();
    for _ in 0..100 {
        let (view, _) = deliver(&mut ends, world.step(30), &viewer(300));
        assert!(view.entities.iter().all(|seen| world.entities[&seen.id.slot].id == seen.id));
    }
    let last = (0..60).map(|_| deliver(&mut ends, world.step(0), &viewer(300)).0).last().unwrap();
    assert_eq!(last.entities, world.entities.into_values().collect::<Vec<_>>());
}

#[test]
fn what_is_on_the_screen_and_dangerous_goes_first() {
    let mut world = Chaos::new(4, 400).step(0).clone();
    let on_screen = |entity: &Entity| SCREEN.grown(px(128)).contains(entity.body.position);
    let from_centre = |s: &&mut WorldEntity| (s.entity.body.position.x - px(640)).abs();
    let near = world.entities.iter_mut().filter(|s| on_screen(&s.entity));
    let threat = near.max_by_key(from_centre).unwrap();
    threat.dangerous = true;
    let threat = threat.entity.id;
    let (view, _) = deliver(&mut Default::default(), &world, &viewer(300));
    assert!(view.partial && view.entities.iter().all(on_screen));
    assert!(view.entity(threat).is_some());
}

#[test]
fn snapshots_still_decode_when_acknowledgements_stop_after_any_round_trip() {
    for rtt in 1..70 {
        let mut world = Chaos::new(6, 5);
        let mut acks = Vec::new();
        let mut encoder = Encoder::default();
        let mut decoder = Decoder::default();
        for now in 0..400 {
            let world = world.step(1);
            if encoder.is_due(world.tick) {
                let bytes = encoder.encode(world, &viewer(300), &mut Scratch::default()).to_vec();
                assert_eq!(decoder.decode(&bytes), Ok(encoder.latest()), "{rtt}, {now}");
                acks.push((now + rtt, world.tick));
            }
            for (_, tick) in acks.extract_if(.., |(due, _)| *due <= now && now < 250) {
                encoder.acknowledge(tick);
            }
        }
    }
}

#[test]
fn undisturbed_goblins_cost_almost_nothing() {
    let mut world = Chaos::new(5, 300);
    let mut ends = Default::default();
    let sizes = (0..30).map(|_| deliver(&mut ends, world.step(0), &viewer(MAX_DATAGRAM)).1);
    assert!(sizes.last().unwrap() <= 16);
}

#[test]
fn an_event_repeats_until_acknowledged_and_only_to_its_audience() {
    let seats: Vec<_> = Seat::all().collect();
    let world_event = |seat: Seat| WorldEvent {
        event: Event { tick: Tick(2), payload: pack(&seat) },
        audience: Audience::Only(seat),
    };
    let mut world = WorldState {
        events: vec![world_event(seats[0]), world_event(seats[1])],
        ..WorldState::default()
    };
    let viewer = Viewer { seats: &seats[1..2], ..viewer(MAX_DATAGRAM) };
    let mut ends: (Encoder, Decoder) = Default::default();
    world.tick = Tick(2);
    ends.0.encode(&world, &viewer, &mut Scratch::default());
    world.tick = Tick(4);
    assert_eq!(deliver(&mut ends, &world, &viewer).0.events, [world_event(seats[1]).event]);
    world.tick = Tick(6);
    assert_eq!(deliver(&mut ends, &world, &viewer).0.events, []);
}

#[test]
fn only_a_later_view_that_was_sent_can_be_acknowledged() {
    let mut world = Chaos::new(7, 5);
    let mut encoder = Encoder::default();
    for _ in 0..2 {
        encoder.encode(world.step(0), &viewer(300), &mut Scratch::default());
    }
    let accepted = [3, 4, 4, 2].map(|tick| encoder.acknowledge(Tick(tick)));
    assert_eq!(accepted, [false, true, false, false]);
}

/// Goblins at rest in a row, which the client has been told of.
fn standing_row(count: u16, first: Vector) -> (Chaos, (Encoder, Decoder)) {
    let mut world = Chaos::new(8, count);
    let mut ends = Default::default();
    for (slot, entity) in &mut world.entities {
        entity.body = Body::at_rest(first + Vector::X * i32::from(*slot));
    }
    for _ in 0..60 {
        deliver(&mut ends, world.step(0), &viewer(MAX_DATAGRAM));
    }
    (world, ends)
}

#[test]
fn a_small_error_off_the_screen_waits_a_second_from_when_it_began() {
    let (mut world, mut ends) = standing_row(1, Vector::new(px(2400), px(360)));
    for entity in world.entities.values_mut() {
        entity.body.position.x += px(10);
    }
    let truth = world.entities[&0];
    let told =
        (1..99).find(|_| deliver(&mut ends, world.step(0), &viewer(300)).0.entities == [truth]);
    assert_eq!(told, Some(31));
}

#[test]
fn what_an_arrow_can_reach_below_the_screen_is_exact_while_there_are_bytes_to_spare() {
    for (wants_chain, snapshots) in [(false, 1), (true, 31)] {
        let (mut world, mut ends) = standing_row(1, SCREEN.centre() + Vector::Y * px(720));
        for entity in world.entities.values_mut() {
            entity.body.position.x += px(10);
        }
        let truth = world.entities[&0];
        let viewer = Viewer { wants_chain, ..viewer(300) };
        let told =
            (1..99).find(|_| deliver(&mut ends, world.step(0), &viewer).0.entities == [truth]);
        assert_eq!(told, Some(snapshots));
    }
}

#[test]
fn the_largest_error_is_corrected_first() {
    let (mut world, mut ends) = standing_row(200, SCREEN.centre());
    for (slot, entity) in &mut world.entities {
        entity.body.position.y += if *slot == 0 { px(50) } else { 15 };
        entity.state = world.rng.random();
    }
    let (view, _) = deliver(&mut ends, world.step(0), &viewer(100));
    let is_right = |slot: u16| view.entities[usize::from(slot)] == world.entities[&slot];
    assert!(is_right(0) && !is_right(1));
}

#[test]
fn events_that_do_not_fit_give_way_to_newer_ones() {
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    let world_event = |_| WorldEvent {
        event: Event { tick: Tick(2), payload: pack(&rng.random::<[u8; 8]>()) },
        audience: Audience::All,
    };
    let world = WorldState {
        tick: Tick(2),
        events: (0..16).map(world_event).collect(),
        ..WorldState::default()
    };
    let (view, size) = deliver(&mut Default::default(), &world, &viewer(100));
    assert!(size <= 100);
    assert_eq!(view.events.last(), world.events.last().map(|world_event| &world_event.event));
}

/// A row of entities at rest, whose kinds are given by slot.
fn row_of_kinds(kinds: impl Iterator<Item = u8>) -> WorldState {
    let entity = |(slot, kind)| WorldEntity {
        entity: Entity {
            id: EntityId { slot, generation: 0 },
            kind: Kind(kind),
            body: Body::at_rest(SCREEN.centre()),
            state: [0; 4],
        },
        audience: Audience::All,
        dangerous: false,
    };
    WorldState { entities: (0..).zip(kinds).map(entity).collect(), ..WorldState::default() }
}

#[test]
fn every_kind_learns_its_own_probabilities() {
    // One kind changes in every snapshot and the other never does. Sharing a model, each entity
    // would cost a whole bit.
    for [busy, idle] in [[0, 1], [13, 14], [40, 41], [254, 255]] {
        let mut world = row_of_kinds([busy, idle].into_iter().cycle().take(400));
        let mut ends = Default::default();
        let mut size = 0;
        for _ in 0..10 {
            world.tick = world.tick + 2;
            for each in world.entities.iter_mut().step_by(2) {
                each.entity.state[1] += 1;
            }
            let (view, bytes) = deliver(&mut ends, &world, &viewer(MAX_DATAGRAM));
            assert!(view.entities.iter().eq(world.entities.iter().map(|each| &each.entity)));
            size = bytes;
        }
        assert!(size < 400 / 8 / 2, "kinds {busy} and {idle} take {size} bytes");
    }
}

#[test]
fn a_hundred_kinds_take_no_allocation_once_warm() {
    let mut world = row_of_kinds(0..100);
    let mut encoder = Encoder::default();
    let mut scratch = Scratch::default();
    let viewer = viewer(MAX_DATAGRAM);
    let mut play = |snapshots: u32| {
        for _ in 0..snapshots {
            world.tick = world.tick + 2;
            for each in &mut world.entities {
                each.entity.body.position.x += 1;
                each.entity.state[1] = each.entity.state[1].wrapping_add(1);
            }
            encoder.encode(&world, &viewer, &mut scratch);
            // Acknowledgements come late and in bursts, as on a bad link.
            if world.tick.0.is_multiple_of(8) {
                encoder.acknowledge(world.tick - 6);
            }
        }
    };
    play(100);
    assert_eq!(allocation_counter::measure(|| play(200)).count_total, 0);
}

#[test]
fn a_spawn_into_a_freed_slot_costs_little() {
    let mut rng = ChaCha8Rng::seed_from_u64(10);
    let mut world = row_of_kinds(repeat_n(0, 300));
    let mut ends = Default::default();
    let mut size = 0;
    for _ in 0..100 {
        world.tick = world.tick + 2;
        for _ in 0..20 {
            let id = &mut world.entities[rng.random_range(0..300)].entity.id;
            id.generation = id.generation.wrapping_add(1);
        }
        size = deliver(&mut ends, &world, &viewer(MAX_DATAGRAM)).1;
    }
    // Saying which 20 of 300 were removed takes 13 bytes, and naming their slots again would double that.
    assert!(size <= 26, "{size}");
}

#[test]
fn a_chained_snapshot_repeats_nothing_and_is_dropped_with_a_lost_baseline() {
    let mut world = Chaos::new(1, 200);
    let mut ends = Default::default();
    let plain = viewer(MAX_DATAGRAM);
    let chained = Viewer { wants_chain: true, ..viewer(MAX_DATAGRAM) };
    (0..8).for_each(|_| drop(deliver(&mut ends, world.step(0), &plain)));
    let (mut encoder, mut decoder) = ends;
    let mut send = |changes, viewer: &Viewer| {
        encoder.encode(world.step(changes), viewer, &mut Scratch::default()).to_vec()
    };

    let changed = send(20, &plain);
    let repeated = send(0, &plain);
    let first = send(0, &chained);
    assert!(first.len() * 3 < repeated.len(), "{} and {}", first.len(), repeated.len());
    assert!(decoder.decode(&changed).unwrap().is_some());
    assert!(decoder.decode(&first).unwrap().is_none());
    assert!(decoder.decode(&send(0, &chained)).unwrap().is_none());
    // A chain is short, so the third stands by itself.
    assert!(decoder.decode(&send(0, &chained)).unwrap().is_some());
    assert!(decoder.decode(&send(0, &chained)).unwrap().is_some());
}
