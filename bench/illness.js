// Stages, doses and crowded sheets, inside a GM's page.
import { advance, api, between, DAY, medianOf, npcs, timed } from "./world.js";

function aStaged(name) {
  const stage = () => ({ length: `${between(1, 3)} days`, effects: [{ stat: "fatigue", change: between(1, 5) }] });
  return { name, kind: "staged", save: { dc: between(11, 15) }, stages: Array.from({ length: between(3, 6) }, stage) };
}

/** Opens the sheet of a patient whose cases are half staged and half courses. */
export async function openSheetWith(cases) {
  const [actor] = await npcs(1);
  const afflictionOf = (index) =>
    index % 2 ? aStaged(`Ailment ${index}`) : { name: `Ailment ${index}`, healingRate: between(3, 5) };
  await api().runAll(
    Array.from({ length: cases }, (_, index) => [actor, { type: "afflict", affliction: afflictionOf(index) }]),
  );
  const { sheet } = actor;
  return medianOf(9, async () => {
    const ms = await timed(async () => (await sheet.render({ force: true }), sheet.element.offsetHeight));
    await sheet.close({ animate: false });
    return ms;
  });
}

/** A macro's dose for a whole ward of staged patients, and a month of their saves. */
export async function stagedWard(count) {
  const ward = await npcs(count);
  await api().run(ward, { type: "afflict", affliction: aStaged("Rot") });
  const medicine = { name: "Tonic", duration: "2d4 days", effects: [{ aid: "course", change: 10 }] };
  const undone = (work) =>
    medianOf(5, async () => {
      const ms = await timed(work);
      await api().undo();
      return ms;
    });
  return {
    dose: await undone(() => api().run(ward, { type: "dose", medicine })),
    month: await undone(() => advance(30 * DAY)),
  };
}
