/** Something to tell the admin about a file. */
export interface Remark {
  /**
   * A note says what was done. A doubt may be a misreading, so the preview leads with it.
   * A fault keeps its row out, or with no line the whole file.
   */
  level: 'note' | 'doubt' | 'fault';
  message: string;
  line?: number;
  /** Counted from 0. The remark is dropped if that column is left out. */
  column?: number;
}

/** A cell's text as it should be read. The remark's message is shown after the column's name and the cell. */
export interface CheckedCell {
  text: string;
  remark?: Pick<Remark, 'level' | 'message'>;
}
