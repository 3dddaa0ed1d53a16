import { expect } from 'chai';
import fc from 'fast-check';
import { isDate, localDate, streaks } from '../../src/store/dates';
import { addDays } from '../../src/text/days';

describe('dates and the streak', () => {
  const zone = process.env.TZ;
  afterEach(() => (zone === undefined ? delete process.env.TZ : (process.env.TZ = zone)));

  it("takes the date from the player's own zone, and changes it at their midnight", () => {
    const dateIn = (name, moment) => ((process.env.TZ = name), localDate(new Date(moment)));
    expect(dateIn('Pacific/Kiritimati', '2026-03-08T10:30Z')).to.equal('2026-03-09');
    expect(dateIn('Pacific/Pago_Pago', '2026-03-08T10:30Z')).to.equal('2026-03-07');
    expect(dateIn('America/New_York', '2026-03-09T03:59Z')).to.equal('2026-03-08');
    expect(dateIn('America/New_York', '2026-03-09T04:00Z')).to.equal('2026-03-09');
  });

  it('counts days of 23 and 25 hours, leap days and new years as days', () => {
    process.env.TZ = 'America/New_York';
    for (const first of ['2026-03-07', '2026-10-31', '2028-02-27', '2026-12-30']) {
      const days = [0, 1, 2, 3].map((offset) => addDays(first, offset));
      expect(streaks(days, days[3]).current, first).to.equal(4);
    }
    expect(addDays('2028-02-28', 1)).to.equal('2028-02-29');
  });

  it('keeps the streak until a whole day is missed', () => {
    const played = ['2026-05-01', '2026-05-02', '2026-05-03', '2026-05-07', '2026-05-08', '2026-05-08'];
    expect(streaks(played, '2026-05-09')).to.deep.equal({ current: 2, longest: 3, spare: 0 });
    expect(streaks(played, '2026-05-10')).to.deep.equal({ current: 0, longest: 3, spare: 0 });
  });

  it('keeps it after a flight west, when the last daily is dated tomorrow', () => {
    expect(streaks(['2026-05-01', '2026-05-02'], '2026-05-01').current).to.equal(2);
  });

  describe('spare days', () => {
    /** Each mark is a day up to yesterday: x played, and . missed. */
    const after = (marks) => {
      const days = [...marks].flatMap((mark, index) => (mark === 'x' ? addDays('2026-01-01', index) : []));
      return streaks(days, addDays('2026-01-01', marks.length));
    };

    it('come with each seven days in a row, up to two', () => {
      expect([6, 7, 13, 14, 21].map((days) => after('x'.repeat(days)).spare)).to.deep.equal([0, 1, 1, 2, 2]);
    });

    it('cover one missed day each, which adds nothing', () => {
      expect(after('xxxxxxx.')).to.include({ current: 7, spare: 0 });
      expect(after('xxxxxxx.xx')).to.include({ current: 9, spare: 0 });
      expect(after('xxxxxxx..x')).to.include({ current: 1, longest: 7 });
      expect(after('xxxxxxxxxxxxxx..x')).to.include({ current: 15, spare: 0 });
    });

    it('never shorten a streak', () => {
      const marks = fc.string({ unit: fc.constantFrom(...'xxxxxx.'), maxLength: 60, size: 'max' });
      const holds = (days) => after(days).longest >= Math.max(...days.split('.').map(({ length }) => length));
      fc.assert(fc.property(marks, holds), { seed: 1 });
    });
  });

  it('knows a real date', () => {
    expect(['2026-02-28', '2026-02-30', '2026-13-01', '26-1-1'].map(isDate)).to.deep.equal([true, false, false, false]);
  });
});
