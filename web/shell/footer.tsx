import type { ReactNode } from 'react';
import { PageLink } from '../shared/parts/page-link';
import styles from './frame.module.css';

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <span>© {new Date().getFullYear()} Nightward contributors</span>
      <span>Product names are trademarks of their owners.</span>
      <PageLink to="/privacy" fontSize="body-s">
        Privacy Policy
      </PageLink>
      <PageLink to="/terms" fontSize="body-s">
        Terms and Conditions of Service
      </PageLink>
    </footer>
  );
}
