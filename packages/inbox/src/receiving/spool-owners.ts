// Decides whose the rows in a spool's file are. Inboxes with one name may share a file and be on different databases or schemas.
import type { Address, Place, Writer } from "../storage/spool-file.js";

/** A writer that has rows to move and has not reached its database shows this often that it is alive. */
export const SHOW_LIFE_MS = 500;
export const PRESUMED_DEAD_MS = 2000;

/** `pending` means that a live writer has yet to reach its database, which will settle the matter. */
export type Owner = "self" | "another" | "pending" | "unknown";

/** The writer that asks. It has reached its database. */
export interface Self {
  readonly label: string;
  readonly address: Address;
  readonly place: Place;
}

export function ownerOf(writer: Writer, self: Self, all: readonly Writer[]): Owner {
  if (writer.label === self.label) return "self";
  if ((senderOf(writer) ?? senderOf(self)) !== senderOf(self)) return "another";
  if (writer.place) return hasPlaceOf(writer, self) ? "self" : "another";

  // The writer never reached its database, so the rest of the file must show where that is.
  const others = all.filter(({ label }) => label !== self.label);
  if (others.some(isStillLooking)) return "pending";
  const placed = [self, ...others.filter(({ place }) => place)];
  const atItsAddress = placed.filter(({ address }) => isSameAddress(address, writer.address));
  if (atItsAddress.length > 0) {
    if (atItsAddress.every((one) => hasPlaceOf(one, self))) return "self";
    return atItsAddress.some((one) => hasPlaceOf(one, self)) ? "unknown" : "another";
  }

  // Its address has never led anywhere, as when a host's name was wrong, or it is not recorded. One database is then the usual case.
  const suspects = writer.address ? [writer] : others.filter(({ address, place }) => address && !place);
  const isOnlyTarget = suspects.every(({ address }) => address?.target === self.address.target);
  return isOnlyTarget && placed.every((one) => hasPlaceOf(one, self)) ? "self" : "unknown";
}

/** Rows of the first format do not name theirs. */
function senderOf({ label }: Pick<Writer, "label">): string | undefined {
  return /^\S+ \S+ (.*)/.exec(label)?.[1];
}

function isStillLooking({ place, seenAt }: Writer): boolean {
  return !place && Math.abs(Date.now() - seenAt) < PRESUMED_DEAD_MS;
}

function isSameAddress(one: Address | undefined, other: Address | undefined): boolean {
  return one !== undefined && one.server === other?.server && one.target === other.target;
}

function hasPlaceOf({ place, address }: Pick<Writer, "place" | "address">, self: Self): boolean {
  if (place?.database !== self.place.database || place.schema !== self.place.schema) return false;
  if (place.madeAt === self.place.madeAt || place.madeAt === null || self.place.madeAt === null) return true;
  // The same names at the same address are tables that have been made anew.
  return self.address.server !== "" && isSameAddress(address, self.address);
}
