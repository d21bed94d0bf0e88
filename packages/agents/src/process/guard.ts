/** A program of its own: ends what a host that died has left running. Arguments: the mark, and the leader's id if known. */
import { endTree } from "./tree.ts"

const [mark, leader] = process.argv.slice(2)
if (mark) await endTree(mark, leader ? Number(leader) : undefined)
