/** The strings for assigned work and a waiting refresher, which load if there is any. */
export const DUE_STRINGS = {
  dueBy: 'Due by {date}',
  overdueSince: 'Overdue: was due by {date}',
  dueWhenBack: 'This can wait until you are back.',
  dueModules: 'Assigned: {modules}',
  assigned: 'Assigned',
  overdue: 'Overdue',
  refresherOffer: 'A two-minute refresher is waiting, whenever you are ready.',
  refresherStart: 'Take the refresher',
};
