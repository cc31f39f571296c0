// A plain file server has no rooms. `ttt serve` hands out another file under this name.
export const hasRooms = false;
