/** The name that Canvas gives to its frame for Platform Storage. */
export const STORAGE_FRAME = 'post_message_forwarding';

/** Answers a tool's messages, as far as the data attributes of #messages say that it should. */
export const MESSAGES = `
const { storage = 'none', resize, closeTo, isStore } = document.querySelector('#messages')?.dataset ?? {};
const frame = document.querySelector('#tool');
const kept = new Map();
const STORAGE = ['lti.put_data', 'lti.get_data'];

addEventListener('message', ({ data, origin, source }) => {
  if (typeof data?.subject !== 'string') return;
  const { subject, message_id, key, value } = data;
  const reply = (fields) => source.postMessage({ subject: subject + '.response', message_id, ...fields }, origin);
  const refuse = (code) => reply({ error: { code, message: code } });
  const isFromTool = source === frame?.contentWindow;

  if (subject === 'org.imsglobal.lti.close' && closeTo && isFromTool) return location.assign(closeTo);
  if (subject === 'lti.frameResize' && resize === 'true' && isFromTool) {
    frame.style.height = Number.parseInt(data.height) + 'px';
    return reply({});
  }
  // A platform without Platform Storage, such as Moodle, answers nothing else.
  if (storage === 'none' || storage === 'silent') return;
  if (subject === 'lti.capabilities') {
    const where = storage === 'frame' ? { frame: '${STORAGE_FRAME}' } : {};
    const others = ['lti.capabilities', ...(resize === 'true' ? ['lti.frameResize'] : [])];
    const supported = [...others.map((subject) => ({ subject })), ...STORAGE.map((subject) => ({ subject, ...where }))];
    return reply({ supported_messages: supported });
  }
  if (!STORAGE.includes(subject) || isStore !== 'true') return refuse('unsupported_subject');
  if (!message_id || typeof key !== 'string') return refuse('bad_request');
  const slot = origin + ' ' + key;
  if (subject === 'lti.get_data') return kept.has(slot) ? reply({ key, value: kept.get(slot) }) : refuse('key_not_found');
  if (value) kept.set(slot, value);
  else kept.delete(slot);
  reply({ key, value });
});

// The tool starts last, so that the storage frame is there to hear it.
addEventListener('load', () => frame?.setAttribute('src', frame.dataset.src));`;
