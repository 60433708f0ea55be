import { download } from '../../kit/api/download';
import { DownloadButton } from '../../kit/dashboard/download-button';
import { downloadFaults, type Choices, type StaffList } from './calls';

export const ExportMembers = () => (
  <DownloadButton save={() => download('/api/v1/member-export')}>Export members</DownloadButton>
);

export const DownloadTemplate = () => (
  <DownloadButton save={() => download('/api/v1/member-imports/template')}>
    Download a template
  </DownloadButton>
);

export const DownloadFaults = ({ list, choices }: { list: StaffList; choices: Choices }) => (
  <DownloadButton save={() => downloadFaults(list, choices)}>Download faulty rows</DownloadButton>
);
