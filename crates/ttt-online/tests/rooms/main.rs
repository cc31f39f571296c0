//! Rooms with no sockets and no waiting: a hub, and sessions whose messages a simulated network carries.
#![cfg(test)]

mod bare;
mod capacity;
mod codes;
mod history;
mod limits;
mod network;
mod restarts;
mod simulation;
mod tab;
mod ways_back;
mod world;
