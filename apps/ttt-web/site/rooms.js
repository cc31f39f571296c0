// A plain file server has no rooms. `ttt serve` hands out another file under this name.
export const canJoin = false;
export const canOpen = false;
