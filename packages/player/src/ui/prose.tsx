/** Draws `**bold**` and `` `literal` ``. Everything else stays text. */
export function Prose({ text }: { text: string }) {
  return text.split(/(\*\*.+?\*\*|`[^`]+`)/s).map((segment, index) => {
    if (index % 2 === 0) return segment;
    return segment.startsWith('`') ? (
      <code key={index} className="cy-literal">
        {segment.slice(1, -1)}
      </code>
    ) : (
      <strong key={index}>
        <Prose text={segment.slice(2, -2)} />
      </strong>
    );
  });
}

export function Paragraph({ text }: { text: string }) {
  return (
    <p>
      <Prose text={text} />
    </p>
  );
}
