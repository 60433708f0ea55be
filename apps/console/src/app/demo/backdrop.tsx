import { LogoMark } from '@cybershield/ui';

const RINGS = [
  { radius: 110, seconds: 14, dots: [20, 200] },
  { radius: 180, seconds: 26, dots: [80, 170, 310] },
  { radius: 260, seconds: 44, dots: [10, 120, 215, 280] },
  { radius: 350, seconds: 70, dots: [35, 150, 190, 335] },
  { radius: 450, seconds: 100, dots: [5, 160, 200] },
];

/** People in orbit round a shield. With reduced motion they stand still. */
export function Backdrop() {
  return (
    <svg
      aria-hidden
      viewBox="-500 -220 1000 620"
      preserveAspectRatio="xMidYMid slice"
      className="absolute inset-0 size-full mask-b-from-45% mask-b-to-70%"
    >
      <circle r="110" className="fill-brand/30 motion-safe:animate-pulse" />
      {RINGS.map(({ radius, seconds, dots }) => (
        <g
          key={radius}
          className="motion-safe:animate-spin"
          style={{ animationDuration: `${seconds}s` }}
        >
          <circle r={radius} className="fill-none stroke-on-night/15" />
          {dots.map((angle) => (
            <g key={angle} transform={`rotate(${angle}) translate(${radius})`}>
              <circle r="11" className="fill-night stroke-on-night/30" />
              <circle r="4" className="fill-on-night/80" />
            </g>
          ))}
        </g>
      ))}
      <svg x="-56" y="-56" width="112" height="112">
        <LogoMark className="" />
      </svg>
    </svg>
  );
}
