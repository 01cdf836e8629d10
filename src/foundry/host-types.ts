import type { PatientCommand } from "../rules/afflictions/commands/index.ts";
import type { Patient, PatientWorld } from "../rules/afflictions/patient.ts";

/**
 * A package names its own types by adding `patient`, `world`, `command` or `values` to this interface. The shared code
 * compiles with none of them, and so cannot come to depend on any.
 */
export interface HostTypes {}

type Named<Key extends string, Usual> = HostTypes extends Record<Key, infer Own> ? Own : Usual;

export type HostPatient = Named<"patient", Patient>;
export type HostState = HostPatient["state"];
export type HostWorld = Named<"world", PatientWorld<HostPatient>>;
export type HostCommand = Named<"command", PatientCommand>;

/** Numbers that the rules write on a patient, outside its state. */
export type HostValues = Named<"values", {}>;

/** All that the rules write. */
export type Saved = { state: HostState } & HostValues;
