import Alert from '@cloudscape-design/components/alert';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import type { CustomField } from '#domain/people/custom-fields';
import type { UserView } from '#domain/people/routes/people-shapes';
import { MESSAGES } from '#domain/platform/messages';
import { ContactCard } from '../../people/person/contact-card';
import { GeneralCard } from '../../people/person/general-card';
import { usePersonForm, type PersonForm } from '../../people/person/person-form';
import { ProfileCard } from '../../people/person/profile-card';
import { api } from '../../shared/api/client';
import { refetch } from '../../shared/api/queries';
import { FormPage } from '../../shared/records/form-page';
import { toast } from '../../shared/toasts/toast';
import { DeviceCard } from './device-card';
import { PersonalCard } from './personal-card';
import { useSensorRows } from './use-sensor-rows';

const LIST = '/admin/resident';

interface Props {
  fields: CustomField[];
  person?: UserView;
  isLocked: boolean;
}

export function ResidentForm({ fields, person, isLocked }: Props): ReactNode {
  const navigate = useNavigate();
  // Once the resident exists, saving again after a sensor was refused must not create another.
  const [created, setCreated] = useState<UserView>();
  const resident = person ?? created;
  const form: PersonForm = usePersonForm({
    fields,
    person: resident,
    newRole: 'Patient',
    checkMore: () => sensors.problems(),
  });
  const sensors = useSensorRows(form, resident?.userId);

  async function saveResident(): Promise<string> {
    if (resident) {
      await api('PUT /user/user-custom', { body: { ...form.body(), userId: resident.userId } });
      return resident.userId;
    }
    const saved = await api('POST /user/user', { body: form.body() });
    setCreated(saved);
    form.setValue('status', saved.status);
    return saved.userId;
  }

  const save = useMutation({
    mutationFn: async () => sensors.save(await saveResident()),
    onSuccess(refusals) {
      refetch('GET /user/user', 'GET /user/patientdevice', 'GET /live');
      if (Object.keys(refusals).length > 0) return form.showProblems(refusals);
      toast.success(person ? MESSAGES.updated : MESSAGES.saved);
      void navigate(LIST);
    },
    onError(error) {
      form.showRefusal(error);
      toast.error(error.message);
    },
  });

  const submit = form.submit(() => save.mutate());

  return (
    <FormPage backTo={LIST} onSave={isLocked ? undefined : submit} isSaving={save.isPending}>
      <GeneralCard title="General" form={form} person={resident} isLocked={isLocked} />
      {Object.keys(save.data ?? {}).length > 0 && (
        <Alert type="warning" header="The resident is saved, but not every sensor">
          Correct or remove the marked rows, then save again.
        </Alert>
      )}
      <DeviceCard
        sensors={sensors}
        isLocked={isLocked}
        isDischarged={person?.absence?.kind === 'discharged'}
      />
      <PersonalCard form={form} isLocked={isLocked} />
      <ContactCard form={form} isLocked={isLocked} />
      <ProfileCard form={form} fields={fields} isLocked={isLocked} />
    </FormPage>
  );
}
