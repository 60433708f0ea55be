import {
  brandSettingsSchema,
  DEFAULT_LOOK,
  type BrandSettings,
  type Logo,
} from '@cybershield/core';
import { Button, Card, ConfirmDialog, toast } from '@cybershield/ui';
import { useIsMutating } from '@tanstack/react-query';
import { useState } from 'react';
import { api, type Reply } from '../../kit/api/client';
import { messageOf } from '../../kit/api/errors';
import { Loaded } from '../../kit/api/loaded';
import { useAction, useGet } from '../../kit/api/queries';
import { Form, Submit } from '../../kit/forms/form';
import { useApiForm } from '../../kit/forms/use-api-form';
import { refreshSession } from '../../session/actions';
import { useSession } from '../../session/guard';
import { BrandFields, type BrandInput } from './brand-fields';
import { LogoField } from './logo-field';
import { Preview } from './preview';
import { useDraft } from './use-draft';

const PATH = '/api/v1/organisation/brand';

function Editor({ settings, brand }: Reply<'get', typeof PATH>) {
  const organisationName = useSession().member?.organisationName ?? '';
  const blank = {
    ...{ productName: `${[...organisationName].slice(0, 31).join('')} Training`, logoId: null },
    ...{ ...DEFAULT_LOOK, signatoryName: '', signatoryTitle: '' },
    ...{ contactName: '', contactEmail: '', contactPhone: '' },
  };
  const form = useApiForm<BrandInput, BrandSettings>({
    schema: brandSettingsSchema,
    defaultValues: settings ?? blank,
    fieldFor: { LOGO_INVALID: 'logoId' },
    async send(body) {
      await api.put(PATH, { body });
      await refreshSession();
      toast.success('Brand saved', { description: 'Your people see it from their next visit.' });
    },
  });
  const draft = useDraft(form);
  const isUploading = useIsMutating({ mutationKey: ['logo'] }) > 0;
  const [logo, setLogo] = useState(brand?.logo ?? null);
  function chooseLogo(chosen: Logo | null) {
    setLogo(chosen);
    form.setValue('logoId', chosen?.id ?? null, { shouldValidate: true });
  }

  const [isAsking, setAsking] = useState(false);
  const remove = useAction(
    async () => {
      await api.delete(PATH);
      await refreshSession();
      form.reset(blank);
      setLogo(null);
      setAsking(false);
    },
    { success: 'Brand removed' },
  );

  const description = settings
    ? 'Lessons, pages, emails and certificates carry this brand.'
    : 'Make lessons, pages, emails and certificates your own. Nothing changes until you save.';
  const logoError = form.formState.errors.logoId?.message;
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[23rem_minmax(0,1fr)]">
      <Card title="Your brand" description={description}>
        <Form form={form} failureTitle="The brand was not saved">
          <BrandFields
            form={form}
            logoField={<LogoField logo={logo} error={logoError} onChange={chooseLogo} />}
          />
          <div className="flex flex-wrap gap-2">
            <Submit form={form} disabled={isUploading}>
              Save brand
            </Submit>
            {settings && (
              <Button variant="secondary" onClick={() => setAsking(true)}>
                Remove brand
              </Button>
            )}
          </div>
        </Form>
      </Card>
      <Preview draft={draft} organisationName={organisationName} />
      <ConfirmDialog
        open={isAsking}
        onClose={() => setAsking(false)}
        title="Remove your brand?"
        description="Everything goes back to the standard name and look, and your logo, signatory and contact are deleted. Progress and certificates are kept."
        confirmLabel="Remove brand"
        danger
        busy={remove.isPending}
        error={remove.error ? messageOf(remove.error) : undefined}
        onConfirm={() => remove.mutate()}
      />
    </div>
  );
}

export const BrandEditor = () => (
  <Loaded query={useGet(PATH)} failure="Your brand could not be loaded">
    {(saved) => <Editor {...saved} />}
  </Loaded>
);
