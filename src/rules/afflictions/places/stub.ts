import type { Affliction } from "../fields.ts";
import { secondsOf } from "../prognosis/chances.ts";
import { courseOf, followCourse } from "../prognosis/course.ts";
import { contract } from "../onset.ts";
import { onTrial, Trial, type OddsSettings, type Scores } from "../prognosis/trial.ts";
import type { Regimen } from "../terms.ts";
export function boutEndings(affliction: Affliction, scores: Scores, settings: OddsSettings, o: { regimen: Regimen; critical: boolean }) {
  const unit = onTrial(settings.specimen(scores));
  unit.state.regimen = o.regimen;
  const dose = { affliction: { ...affliction, dormant: false, incubation: "0", duration: "" } };
  const trial = new Trial(unit, 0, settings);
  const illness = trial.play(unit, () => contract(trial, unit, dose));
  return followCourse(courseOf(unit, illness, affliction.duration ? secondsOf(affliction.duration, settings.calendar) : [], settings.calendar)).list;
}
