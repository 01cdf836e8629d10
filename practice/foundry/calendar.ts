// prettier-ignore
const MONTHS = [
  ["January", 31], ["February", 28], ["March", 31], ["April", 30], ["May", 31], ["June", 30], ["July", 31],
  ["August", 31], ["September", 30], ["October", 31], ["November", 30], ["December", 31],
] as const;

/** The world's calendar, with no leap years. Days and months count from zero. */
export const calendar = {
  days: { hoursPerDay: 24, minutesPerHour: 60, secondsPerMinute: 60, daysPerYear: 365 },
  years: { yearZero: 0 },
  months: { values: MONTHS.map(([name, days], index) => ({ name, days, ordinal: index + 1 })) },
  timeToComponents(time = 0) {
    const { hoursPerDay, minutesPerHour, secondsPerMinute, daysPerYear } = calendar.days;
    let left = time;
    const [second = 0, minute = 0, hour = 0, day = 0] = [
      secondsPerMinute,
      minutesPerHour,
      hoursPerDay,
      daysPerYear,
    ].map((size) => {
      const part = left - Math.floor(left / size) * size;
      left = Math.floor(left / size);
      return part;
    });
    let [month, dayOfMonth] = [0, day];
    for (; month < MONTHS.length - 1 && dayOfMonth >= MONTHS[month]![1]; month++) dayOfMonth -= MONTHS[month]![1];
    return { year: left, day, month, dayOfMonth, hour, minute, second };
  },
};
