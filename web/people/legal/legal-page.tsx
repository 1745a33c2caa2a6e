import TextContent from '@cloudscape-design/components/text-content';
import type { ReactNode } from 'react';
import { PageLink } from '../../shared/parts/page-link';
import { DOCUMENTS } from './documents';
import styles from './legal.module.css';

export default function LegalPage({ document }: { document: keyof typeof DOCUMENTS }): ReactNode {
  const { title, sections } = DOCUMENTS[document];
  return (
    <main className={styles.page}>
      <title>{`${title} - Nightward`}</title>
      <PageLink to="/">Back to Nightward</PageLink>
      <TextContent>
        <h1>{title}</h1>
        {sections.map(([heading, text]) => (
          <section key={heading}>
            <h2>{heading}</h2>
            <p>{text}</p>
          </section>
        ))}
      </TextContent>
    </main>
  );
}
