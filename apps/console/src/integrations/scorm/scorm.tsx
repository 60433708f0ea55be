import { Alert, Button, ButtonLink, Card, EmptyState } from '@cybershield/ui';
import { Package, Plus } from 'lucide-react';
import { useState } from 'react';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { sectionPath } from '../paths';
import { useHasLapsed } from '../../people/members/lapse';
import { download, PACKAGES, type ScormPackage } from './download';
import { NewPackage } from './new-package';
import { PackageTable } from './package-table';

function Caution() {
  return (
    <Alert
      role="note"
      tone="warning"
      title="LTI proves who a learner is. SCORM does not."
      actions={
        <ButtonLink to={sectionPath('lms')} variant="secondary" size="sm">
          Connect by LTI instead
        </ButtonLink>
      }
    >
      <p className="max-w-prose">
        A learner who looks inside a package, and knows a colleague’s id in your LMS, could pass
        that course for them, or fill seats with made-up people. They could not see anyone’s record.
        Evidence marks each pass that came from a package. Use SCORM only if your LMS has no LTI
        1.3.
      </p>
    </Alert>
  );
}

export function Scorm() {
  const query = useGet(PACKAGES);
  const hasLapsed = useHasLapsed();
  const [isMaking, setMaking] = useState(false);
  const { mutate: save } = useAction(download, {
    success: 'Package downloaded. Upload the zip to your LMS as it is.',
    failure: 'Failed to download the package',
  });
  function onMade(made: ScormPackage) {
    setMaking(false);
    save(made);
  }
  return (
    <div className="space-y-6">
      <Caution />
      <Card
        flush
        title="SCORM packages"
        description="Each plays one course in your LMS, and reports status, score and time to it."
        className="md:[&_th:first-child]:pl-6! [&>[role=alert]]:m-4"
        actions={
          <Button size="sm" disabled={hasLapsed} onClick={() => setMaking(true)}>
            <Plus />
            New package
          </Button>
        }
      >
        <Loaded query={query} failure="Failed to load SCORM packages">
          {({ packages }) =>
            packages.length > 0 ? (
              <PackageTable packages={packages} onDownload={save} />
            ) : (
              <EmptyState icon={Package} title="No packages yet">
                Make one for each course, and upload it to your LMS. Each learner takes a seat when
                they first open one.
              </EmptyState>
            )
          }
        </Loaded>
      </Card>
      {isMaking && (
        <NewPackage
          like={query.data?.packages[0]}
          onMade={onMade}
          onClose={() => setMaking(false)}
        />
      )}
    </div>
  );
}
