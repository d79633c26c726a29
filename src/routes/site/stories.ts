import type { Era } from '#lib/model/era.js';

export interface Story {
  headline: string;
  /** What the display was. */
  display: string;
  /** What the shader does to imitate it. */
  steps: string[];
}

const STORIES: Record<number, Story> = {
  1970: {
    headline: 'One beam, one colour, a dark room.',
    display:
      'An electron beam swept a coat of phosphor behind curved glass. It could be brighter or dimmer and nothing else: the green belonged to the phosphor, not to the picture.',
    steps: [
      'Keeps luminance and drops colour.',
      'Draws raster lines that fatten as they brighten.',
      'Adds the glow, the afterglow and the curve of the glass.',
    ],
  },
  1981: {
    headline: 'Every pixel is ink or paper.',
    display:
      'Workstations gave each pixel one bit of memory. That bought windows, typefaces and a pointer, but no grey: every tone had to be woven from black and white.',
    steps: [
      'Compares each cell with an ordered threshold pattern.',
      'Finds the edges and keeps them as ink.',
      'Leaves exactly two colours on the screen.',
    ],
  },
  1991: {
    headline: 'Black, white, and two greys between.',
    display:
      'The first web browser was written on a screen with two bits to a pixel. Two greys were enough to bevel a button, and fine pixels did the rest.',
    steps: [
      'Lifts the dark iris before it quantises.',
      'Dithers in cells fine enough for the fibres to survive.',
      'Leaves exactly four greys on the screen.',
    ],
  },
  1995: {
    headline: 'Welcome to all 216 colours!',
    display:
      'Most screens showed 256 colours at once, and browsers shared out 216 of them: six levels each of red, green and blue. Pictures crept down the phone line a few rows at a time.',
    steps: [
      'Dithers each channel to six levels.',
      'Exposes the iris so that it lands on more than one brown.',
      'Arrives interlaced, in a GIF’s four passes.',
    ],
  },
  1997: {
    headline: 'Photographs, eight pixels at a time.',
    display:
      'Screens had learned full colour, but modems had not kept up. JPEG described each small square as a sum of waves and threw away the ones you would miss least.',
    steps: [
      'Runs a real 8×8 cosine transform and quantises it.',
      'Keeps colour at half resolution, so it bleeds.',
      'Arrives progressively, coarse waves first.',
    ],
  },
  2000: {
    headline: 'Best viewed from straight ahead.',
    display:
      'A laptop’s twisted-nematic panel was a cold lamp behind a grid of slow shutters. Black leaked, motion smeared, and the picture changed whenever you moved your head.',
    steps: [
      'Splits each pixel into red, green and blue stripes.',
      'Lifts the blacks and lets each cell lag.',
      'Shifts the gamma with your pointer, as with viewing angle.',
    ],
  },
  2003: {
    headline: 'Hold still. The flash is charging.',
    display:
      'A pocket camera made up for its tiny sensor with loud colour and hard sharpening. Its flash sat beside the lens, so the light came straight back off the retina.',
    steps: [
      'Raises saturation by 1.3 and keeps the iris brown.',
      'Sharpens until the edges grow halos, then stamps the date.',
      'Fires the flash on arrival, red reflex and all.',
    ],
  },
  2009: {
    headline: 'Taken today, faded on purpose.',
    display:
      'Phone cameras were small and soft, so apps made a style of it. One tap gave a new picture the faults of forty-year-old film.',
    steps: [
      'Softens the picture and fades its blacks.',
      'Tones the shadows and the highlights apart.',
      'Lets the corners fall off, as a plastic lens would.',
    ],
  },
  2013: {
    headline: 'Everything is a control.',
    display:
      'Pixels became too small to see, and interfaces stopped pretending to be leather and glass. What remained was white space, thin type and flat colour.',
    steps: [
      'Rebuilds the face from interface parts.',
      'Uses smaller parts wherever there is more detail.',
      'Turns the iris into a dial whose sliders read the fibres’ tone.',
    ],
  },
  2026: {
    headline: 'The screen is looking back.',
    display:
      'Headsets, cars and phones watch the eye through small monochrome cameras. Their pictures are not made for people: they are measured and thrown away.',
    steps: [
      'Develops a black and white plate.',
      'Lays fits on the pupil, the limbus, the lids and the glint.',
      'Reads the pupil in millimetres and plots it live.',
    ],
  },
};

/** An era with no story of its own gets one from its record. */
export function storyOf({ year, name, luminance, lighting, medium }: Era): Story {
  return (
    STORIES[year] ?? {
      headline: `The eye as ${year} saw it.`,
      display: `${name}: a screen at ${Math.round(luminance * 100)}% of a white page, ${lighting.screen.elevationDeg < 0 ? 'below' : 'above'} the eye. It lights the face and sets the pupil.`,
      steps: [
        'Traces the eye by the light of that screen.',
        `Passes the picture through shaders/media/${medium.shader}.glsl.`,
      ],
    }
  );
}
