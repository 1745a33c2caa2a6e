import type { ReactNode } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { homePath } from '../../shared/session/home';
import { useSession } from '../../shared/session/session';
import { LoginPage } from './login-page';

export function AuthRoutes(): ReactNode {
  const { user } = useSession();
  const { state, search } = useLocation() as { state?: { wanted?: string }; search: string };
  if (user) return <Navigate to={state?.wanted ?? homePath(user.effectiveRole)} replace />;
  return (
    <Routes>
      <Route path="login" element={<LoginPage />} />
      <Route path="*" element={<Navigate to={`/auth/login${search}`} replace />} />
    </Routes>
  );
}
