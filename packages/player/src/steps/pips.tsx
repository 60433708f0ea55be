/** A count within a step, in words and as a row of dots. */
export function Pips({ label, total, filled }: { label: string; total: number; filled: number }) {
  return (
    <p className="cy-caption cy-pips">
      {label}
      <span aria-hidden>
        {Array.from({ length: total }, (_, index) => (
          <i key={index} data-filled={index < filled} />
        ))}
      </span>
    </p>
  );
}
